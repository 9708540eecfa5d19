/** The one list of house rules. Add a name at the end, and the type checker asks for its words. */
export const HOUSE_RULES = Object.freeze(["jokers", "matching", "jumpIn"] as const);

export type HouseRule = (typeof HOUSE_RULES)[number];
export type Rules = { [Name in HouseRule]?: boolean };

/** A value for each house rule. */
export function everyRule<Value>(valueFor: (name: HouseRule) => Value): Record<HouseRule, Value> {
  const values = {} as Record<HouseRule, Value>;
  for (const name of HOUSE_RULES) values[name] = valueFor(name);
  return values;
}

/** The house rules that are switched on. */
export const rulesInForce = (rules: Rules): HouseRule[] => HOUSE_RULES.filter((name) => rules[name]);
