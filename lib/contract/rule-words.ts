/** What a person is shown for each of the Door's rules. Agents and the Record keep the rule's own name. */
const RULE_WORDS = new Map([
  ["paused", "Pause"],
  ["identity", "Agent's own name"],
  ["suppression", "Suppression list"],
  ["directory", "Known recipient"],
  ["hours", "Working hours"],
  ["leave", "Leave"],
  ["rate", "Limit per person"],
  ["flood", "Limit per agent"],
  ["duplicate", "Repeats"],
  ["evidence", "Evidence"],
  ["hidden", "Hidden text"],
  ["class", "Dial and list"],
]);

export function ruleInWords(rule: string): string {
  return RULE_WORDS.get(rule) ?? rule;
}
