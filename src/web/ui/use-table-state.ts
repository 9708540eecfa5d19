import { useLayoutEffect, useState } from "preact/hooks";
import type { Table } from "../../table/table.ts";

/** A table's state, drawn again after every change. */
export function useTableState<State>(table: Table<State>): State {
  const [, setShown] = useState(table.state);
  useLayoutEffect(() => {
    setShown(table.state);
    return table.onChange(() => setShown(table.state));
  }, [table]);
  return table.state;
}
