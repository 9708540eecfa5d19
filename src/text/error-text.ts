import type { Fault } from "../rules/faults.ts";
import type { errors } from "./en/shared/errors.ts";
import { programFaults } from "./en/shared/program-faults.ts";

type Errors = typeof errors;

/** An error in words, in the language of `errors`. One that carries no fault has its words already. */
export const errorText = (error: Error & { fault?: Fault | null }, errors: Errors): string =>
  error.fault ? faultText(error.fault, errors) : error.message;

export function faultText(fault: Fault, errors: Errors): string {
  if (fault.kind === "illegal-move") return errors.illegalMoves[fault.code];
  const message = { ...programFaults, ...errors.faults }[fault.kind];
  return message(fault as never, (cause) => faultText(cause, errors));
}
