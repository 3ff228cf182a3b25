import { hold, pass, refuse, type Rule, someOf } from "../rule";

export const identity: Rule = {
  name: "identity",
  check({ impersonates, signedAs }) {
    if (impersonates)
      return refuse("The agent's name or address is a person's. An agent acts only as itself.");
    if (signedAs.length === 0) return pass("The agent acts as itself.");
    return hold(
      `It is signed with a colleague's name (${someOf(signedAs.map(({ name }) => name))}), but it comes from an agent.`,
      signedAs.map(({ id }) => id),
    );
  },
};
