import { EVERYONE_ELSE, type ImportChoices, type ImportedKind, type KindGroup } from "@/lib/contract/roster";
import { isEmail, splitIdentity } from "../identity";
import type { Roster } from "./roster";

/** Anybody can have an address here, so it says nothing about who works for the company. */
const PUBLIC_MAIL = new RegExp(
  `^(gmail|googlemail|outlook|hotmail|live|msn|yahoo|ymail|aol|icloud|me|mac|proton|protonmail|pm|gmx|web|mail|
    fastmail|hey|zoho|zohomail|tuta|tutanota|yandex|qq|163|126|naver|btinternet|sky|virginmedia|talktalk|comcast|
    verizon|att|orange|wanadoo|free|laposte|t-online|libero|bigpond)\\.(com?\\.)?[a-z]{2,3}$`.replace(
    /\s/g,
    "",
  ),
);

const OTHER_DOMAINS_LISTED = 6;

export type ProposedKinds = { groups: KindGroup[]; kindOf: (identity: string) => ImportedKind };

/** For new people without a kind, given by their first identity. Only the company's own domains suggest staff. */
export function proposeKinds(
  identities: readonly string[],
  roster: Roster,
  chosen: ImportChoices["kinds"] = {},
): ProposedKinds {
  const own = ownDomains(roster);
  const answers = new Map(Object.entries(chosen));
  const counts = new Map<string, number>();
  for (const domain of identities.map(domainOf)) counts.set(domain, (counts.get(domain) ?? 0) + 1);

  const commonest = [...counts]
    .filter(([domain]) => domain && !own.has(domain))
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, OTHER_DOMAINS_LISTED);
  const listed = new Set([...own, ...commonest.map(([domain]) => domain), ...answers.keys(), EVERYONE_ELSE]);
  const sizes = new Map([...listed].map((domain) => [domain, 0]));
  for (const [domain, people] of counts) {
    const group = listed.has(domain) ? domain : EVERYONE_ELSE;
    sizes.set(group, (sizes.get(group) ?? 0) + people);
  }

  const answerFor = (domain: string): ImportedKind | undefined =>
    answers.get(domain) ?? answers.get(EVERYONE_ELSE);
  const kindAt = (domain: string): ImportedKind =>
    answerFor(domain) ?? (own.has(domain) ? "staff" : "client");
  const groups = [...sizes]
    .filter(([, people]) => people > 0)
    .map(([domain, people]) => ({
      domain,
      people,
      own: own.has(domain),
      kind: kindAt(domain),
      confirmed: answerFor(domain) !== undefined,
    }));
  return { groups, kindOf: (identity) => kindAt(domainOf(identity)) };
}

/** The owner's and the agents'. Not other staff's, or one contractor would vouch for their whole agency. */
function ownDomains({ people, agents }: Roster): Set<string> {
  const owner = people.find(({ entry }) => entry.kind === "owner")?.entry.identities.find(isEmail) ?? "";
  return new Set(
    [owner, ...agents.map(({ address }) => address)]
      .map(domainOf)
      .filter((domain) => domain && !PUBLIC_MAIL.test(domain)),
  );
}

function domainOf(identity: string): string {
  return splitIdentity(identity).domain;
}
