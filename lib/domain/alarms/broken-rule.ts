import { ruleInWords } from "@/lib/contract/rule-words";
import type { Installation } from "../installation";
import { raiseAlarm } from "./raise-alarm";

export function raiseBrokenRule(app: Installation, rule: string): Promise<void> {
  return raiseAlarm(app, {
    name: `rule ${rule}`,
    title: `The Door's “${ruleInWords(rule)}” rule broke.`,
    message:
      "The drafts that it could not check were stopped, unless their class is set to go when a rule breaks. The Record has each fault.",
    href: "/register/refused",
    dismissible: true,
  });
}
