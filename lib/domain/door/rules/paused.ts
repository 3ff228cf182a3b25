import { hold, pass, type Rule } from "../rule";
import type { DoorFacts } from "../door-facts";

export function isPaused({ company, agent }: Pick<DoorFacts, "company" | "agent">): boolean {
  return company.paused || agent.paused;
}

/** It holds with no mark, because no approval answers it: the draft stays where it is until the pause ends. */
export const paused: Rule = {
  name: "paused",
  check(given) {
    if (!isPaused(given)) return pass("Not paused.");
    return hold(
      `${given.company.paused ? "Everything" : "This agent"} is paused, so nothing is released.`,
      [],
    );
  },
};
