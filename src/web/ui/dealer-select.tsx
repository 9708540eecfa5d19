import type { JSX } from "preact";
import type { DealerChoice } from "../../table/table.ts";
import { words } from "../platform/language.ts";
import { Select } from "./fields.tsx";

interface DealerSelectProps {
  names: string[];
  value: DealerChoice;
  onChange(dealer: DealerChoice): void;
}

export function DealerSelect({ names, value, onChange }: DealerSelectProps): JSX.Element {
  return (
    <Select<DealerChoice>
      label={words().dealer}
      options={["lot", ...names.keys()]}
      value={value}
      text={(dealer) => (dealer === "lot" ? words().byLot : names[dealer])}
      onChange={onChange}
    />
  );
}
