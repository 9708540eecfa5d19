import { isSeat } from "../rules/deal.ts";
import { DetonatorError } from "../rules/errors.ts";
import { isTextList } from "../rules/shape.ts";
import type { HintReason } from "./reason.ts";

const FIELDS: { [Reason in HintReason as Reason["code"]]: Exclude<keyof Reason, "code">[] } = {
  "only-move": [],
  "goes-out": [],
  "sure-win": [],
  "stop-rival": ["target", "cards", "sends"],
  "hit-leader": ["target", "sends"],
  "send-pile": ["target", "sends"],
  "keep-seven": [],
  "force-penalty": ["seat"],
  "lowest-card": [],
  "save-seven": [],
  "tops-known": ["seat"],
  raise: ["beaters"],
};

/** The gate from any values to a reason, and a name for each seat that it speaks of. */
export function checkReason(reason: HintReason, names: readonly string[]): HintReason {
  if (typeof reason?.code !== "string" || !Object.hasOwn(FIELDS, reason.code)) {
    throw new DetonatorError("bad-reason", { kind: "not-a-reason", given: reason });
  }
  const badNames = (): DetonatorError => new DetonatorError("bad-names", { kind: "names-not-one-a-seat" });
  if (!isTextList(names)) throw badNames();
  for (const field of FIELDS[reason.code]) {
    const value: number = reason[field as never];
    if (!Number.isInteger(value) || value < 0) {
      throw new DetonatorError("bad-reason", { kind: "reason-field-wrong", field, given: value });
    }
    if ((field === "seat" || field === "target") && !isSeat(value, names.length)) throw badNames();
  }
  return reason;
}
