import { BANK_MARK } from "../bank-changes";
import type { Recipient } from "../recipient";
import { hold, pass, type Rule, WRITES_TO_NOBODY } from "../rule";

export const directory: Rule = {
  name: "directory",
  check({ recipients, bankChanges: { unpaidSince } }) {
    if (unpaidSince)
      return hold("It is the first payment since this payee's bank details were changed.", [
        BANK_MARK + unpaidSince.id,
      ]);
    if (recipients.length === 0) return WRITES_TO_NOBODY;
    const strangers = recipients.filter(({ stranger }) => stranger);
    if (strangers.length === 0) return pass("Every recipient is in the Directory.");
    return hold(
      strangers.map(describe).join(" "),
      strangers.map(({ identity }) => identity),
    );
  },
};

function describe({ identity, stranger }: Recipient): string {
  const first = stranger?.firstContact ? ", and this is a first contact" : "";
  const alike = stranger?.resembles
    ? ` It resembles ${stranger.resembles.name} (${stranger.resembles.identity}).`
    : "";
  return `${identity} is not in the Directory${first}.${alike}`;
}
