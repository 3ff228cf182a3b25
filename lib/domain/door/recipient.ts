import { distance } from "fastest-levenshtein";
import type { Audience } from "@/lib/contract/draft-class";
import { broaden, splitIdentity } from "../directory/identity";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { valuesCovering } from "../register/suppression";

const MOST_TYPOS = 2;
/** Past this many addresses at one domain, a near miss is more likely a colleague's name than a slip. */
const MOST_NEIGHBOURS = 1000;

export type Recipient = {
  identity: string;
  /** Trust needs an exact match, so a plus-tagged address of a colleague is a stranger's. */
  audience: Audience;
  /** Whose hours, limits and suppression apply. That match is broad. */
  people: Row<"Person">[];
  suppressed: boolean;
  /** Other drafts on their way to them, or sent lately, at any of their identities. One row per draft. */
  traffic: Row<"Traffic">[];
  stranger?: { firstContact: boolean; resembles?: { name: string; identity: string } };
};

export async function readRecipient(
  read: Read,
  identity: string,
  draftId: string | undefined,
  window: number,
): Promise<Recipient> {
  const claims = await read.all("Identity", { broad: broaden(identity) });
  const people = await Promise.all(claims.map(({ personId }) => existing(read, "Person", personId)));
  const parties = [...new Set([identity, ...people.flatMap(({ identities }) => identities)].map(broaden))];
  const [listed, rows] = await Promise.all([
    Promise.all(parties.flatMap(valuesCovering).map((value) => read.one("Suppression", { value }))),
    Promise.all(parties.map((party) => read.recent("Traffic", { party }, "at", window))),
  ]);
  const byDraft = new Map(rows.flat().map((row) => [row.draftId, row]));
  const countedAlready = draftId !== undefined && byDraft.delete(draftId);
  const known = { identity, people, suppressed: listed.some(Boolean), traffic: [...byDraft.values()] };

  const person = people.find(({ identities }) => identities.includes(identity));
  if (person) return { ...known, audience: person.kind === "owner" ? "staff" : person.kind };
  const firstContact = (await read.count("Traffic", { party: broaden(identity) })) === Number(countedAlready);
  return {
    ...known,
    audience: "stranger",
    stranger: { firstContact, resembles: await lookAlike(read, identity) },
  };
}

/** The closest entry with the same name at another domain, or a slightly different name at the same one. */
async function lookAlike(
  read: Read,
  identity: string,
): Promise<{ name: string; identity: string } | undefined> {
  const { local, domain } = splitIdentity(identity);
  const crowded = (await read.count("Identity", { domain })) > MOST_NEIGHBOURS;
  const neighbours = crowded ? [] : await read.all("Identity", { domain });
  const [closest] = [
    ...(await read.all("Identity", { local })),
    ...neighbours.filter((other) => distance(other.local, local) <= Math.min(MOST_TYPOS, local.length / 4)),
  ].sort((a, b) => distance(a.id, identity) - distance(b.id, identity));
  return closest && { name: (await existing(read, "Person", closest.personId)).name, identity: closest.id };
}
