import { useEffect, useState } from "preact/hooks";
import { archiveChanges } from "./archive.ts";

/** What `read` finds in the archive, kept current as any tab changes it. Null until it has answered. */
export function useArchive<Value>(read: () => Promise<Value>): Value | null {
  const [value, setValue] = useState<Value | null>(null);
  useEffect(() => {
    let latest = true;
    void read().then((found) => latest && setValue(found));
    return () => {
      latest = false;
    };
  }, [archiveChanges.value]);
  return value;
}
