// The small schemas that requests and replies are made of.
import * as v from "valibot";
import { MAX_PLAYERS } from "../rules/deal.ts";
import { refusalDetails } from "../text/en/refusals.ts";
import { CODE_PATTERN, SECRET_PATTERN } from "./codes.ts";

export const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
    refusalDetails.wholeNumber(min, max),
  );

export const seat = whole(0, MAX_PLAYERS - 1);
export const count = whole(0, 2 ** 31);
export const code = v.pipe(v.string(), v.regex(CODE_PATTERN));
export const secret = v.pipe(v.string(), v.regex(SECRET_PATTERN));
export const dealer = v.union([v.literal("lot"), seat], refusalDetails.dealerChoice);

/** A value that the rules made, and whose type is theirs. Only the server sends these. */
export const fromRules = <Type>(): v.GenericSchema<Type> => v.custom<Type>((value) => typeof value === "object");
