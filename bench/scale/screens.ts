import type { Role } from "@/lib/contract/person";

/** Each `{name}` stands for something that is looked up in the installation. */
const FOR_EVERYONE = [
  "/inbox",
  "/inbox?view=recent",
  "/inbox?q=proofs",
  "/inbox/{email}",
  "/inbox/{sent}",
  "/api/inbox",
  "/api/inbox?cursor={lateInInbox}",
  "/api/inbox?scope=correspondence&keep={sent}",
  "/api/inbox?scope=spend&kind=email",
  "/api/inbox?q=reader",
  "/api/inbox?q=reader+9999",
  "/api/inbox?q=zebra",
  "/api/inbox?view=recent&q=zebra",
  "/api/inbox/count",
  "/api/inbox/events",
  "/api/inbox/{email}",
  "/api/inbox/{email}/1/payload",
  "/api/banners",
  "/api/attention/count",
  "/attention",
  "/account",
  "/record",
  "/record?cursor={early}",
  "/record?q=proofs",
  "/record?q=quokka",
  "/record?q=a-9000",
  "/record?q=zebra",
  "/record?q=proofs+mill",
  "/record?q=reader+mill",
  "/record?q=order&type=draft.&agent=desk&person=odile&scope=correspondence",
  "/record?person=carl&from={today}&to={today}",
  "/record?recipient=reader9999%40reader.example",
  "/record?rule=suppression",
  "/record?draft={sent}",
  "/record?mark=submitted:waiting&from={today}",
  "/record?mark=waited:",
  "/record/csv",
  "/record/csv?q=zebra",
  "/record/{entry}",
  "/record/{entry}/proof",
  "/record/drafts/{sent}",
  "/register",
  "/register/refused",
  "/register/sources",
  "/register/sources/{source}",
  "/register/versions",
  "/register/versions/1",
];

const NOT_FOR_DIRECTORS = [
  "/inbox/{payment}",
  "/record/overview",
  "/record/overview?days=90",
  "/record/exceptions",
  "/record/runs/{agent}?id={run}",
  "/record/proof",
  "/record/proof/checkpoint",
  "/record/proof/consistency?from={early}",
  "/record/export",
  "/directory",
  "/directory?cursor={person}",
  "/directory?kind=staff",
  "/directory?kind=offboarded",
  "/directory?q=reader",
  "/directory?q=reader9999",
  "/directory?q=zebra",
  "/directory/people/{person}",
  "/directory/scopes?scope=spend&amount=3000",
  "/directory/agents",
  "/directory/agents/{agent}",
  "/directory/at/20",
  "/directory/at/{last}",
  "/directory/at/{last}?q=reader+9999",
  "/directory/export",
  "/register/suppression",
  "/register/suppression?q=former",
  "/register/suppression?q=zebra",
  "/budgets",
  "/connections",
  "/connections/connect?agent={agent}",
  "/connections/inbound",
  "/connections/mail",
  "/connections/mcp",
  "/connections/models",
  "/connections/notices",
  "/connections/turned-away",
  "/connections/webhooks",
];

const FOR_THE_OWNER = ["/inbox?view=yours", "/directory/import", "/register/try"];

/** With no roles, it is asked for by someone who is not signed in. */
export type Screen = { path: string; roles: Role[] };

const seenBy = (paths: string[], ...roles: Role[]): Screen[] => paths.map((path) => ({ path, roles }));

export const SCREENS: Screen[] = [
  ...seenBy(FOR_EVERYONE, "owner", "director", "auditor"),
  ...seenBy(NOT_FOR_DIRECTORS, "owner", "auditor"),
  ...seenBy(FOR_THE_OWNER, "owner"),
  ...seenBy(["/sign-in"]),
];

/** A stream is timed to its first event, and a file of any length to the first rows after its heading. */
export function bytesToAwait(path: string): number {
  if (path === "/api/inbox/events") return 1;
  return /^\/(record\/csv|directory\/export)/.test(path) ? 1000 : Infinity;
}
