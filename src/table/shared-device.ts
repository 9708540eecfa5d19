import { type HouseRule, type Rules, rulesInForce } from "../rules/house-rules.ts";

/** Whether people who pass one device round can play a rule. Only the one on turn sees their hand. */
export const SUITS_SHARED_DEVICE: Record<HouseRule, boolean> = { jokers: true, matching: true, jumpIn: false };

/** A rule in force that needs a device for each person, if there is one. */
export const ruleAgainstSharing = (rules: Rules): HouseRule | undefined =>
  rulesInForce(rules).find((rule) => !SUITS_SHARED_DEVICE[rule]);
