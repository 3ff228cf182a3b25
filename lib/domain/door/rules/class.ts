import { rightTo } from "@/lib/contract/agent";
import type { DoorFacts } from "../door-facts";
import { hold, pass, refuse, type Rule } from "../rule";

/** The mark for "any approval will do", as opposed to a cause that the approver must have been shown. */
export const A_PERSON = "person";

/** The dial and the owner's list. */
export const classRule: Rule = {
  name: "class",
  check(given, { classes }) {
    const { act, agent, context, payload, register } = given;
    if (rightTo(agent.may, payload) === "none")
      return refuse("The agent no longer has the right to do this.");
    if (act.effect === "read" && !context.escalate) return pass("It only reads.");

    const why = whyAPerson(given);
    const listed = classes.length > 0 && (why !== undefined || register.dial !== "everything");
    if (!why && !listed) return pass("The Register lets it go without a person.");
    const list = listed ? `On the owner's list: ${classes.map(({ name }) => name).join("; ")}.` : undefined;
    return hold([list, why].filter(Boolean).join(" "), [A_PERSON, ...classes.map(({ id }) => `list:${id}`)]);
  },
};

function whyAPerson({ act, agent, context, payload, recipients, register }: DoorFacts): string | undefined {
  if (context.escalate) return "The agent asked for a person.";
  if (act.effect === "payment") return "A payment always needs a person.";
  if (act.effect === "external") return "An external action always needs a person.";
  if (rightTo(agent.may, payload) === "propose") return "This agent may only propose.";
  if (register.dial === "nothing") return "The dial lets nothing go without a person.";
  if (register.dial === "middle" && recipients.some(({ audience }) => audience !== "staff")) {
    return "The dial lets only messages to staff go without a person.";
  }
  return undefined;
}
