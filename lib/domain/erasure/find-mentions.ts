// Finds a person wherever they are written down. It reads every payload and detail, so it runs outside the writer.
import type { PersonEntry } from "@/lib/contract/person";
import { broaden, isEmail } from "../directory/identity";
import { nameKey } from "../door/text/sign-off";
import type { Installation } from "../installation";
import { readEntries } from "../ledger/open-entry";
import type { Row } from "../record/rows";
import type { RunName } from "./erase-run";
import type { DetailKey } from "./erasure-step";

/** What is theirs and nobody else's, now or earlier. */
export type Aliases = { identities: string[]; names: string[] };

export async function findAliases({ db }: Installation, person: Row<"Person">): Promise<Aliases> {
  const history = await readEntries(db, { personId: person.id, type: { startsWith: "person." } });
  const versions = [person, ...history.flatMap(({ data }) => (data.after as PersonEntry | undefined) ?? [])];
  const identities = [...new Set(versions.flatMap((version) => version.identities).map(broaden))];
  // A single word, such as "May", would take other people's drafts with it.
  const names = [
    ...new Set(versions.filter((one) => one.identities.length > 0).map(({ name }) => name)),
  ].filter((name) => /\s/.test(name));
  const [claimed, namesakes] = await Promise.all([
    db.identity.findMany({ where: { broad: { in: identities }, personId: { not: person.id } } }),
    db.person.findMany({ where: { nameKey: { in: names.map(nameKey) }, id: { not: person.id } } }),
  ]);
  return {
    identities: identities.filter((identity) => !claimed.some(({ broad }) => broad === identity)),
    names: names.filter((name) => !namesakes.some((other) => other.nameKey === nameKey(name))),
  };
}

/** Matches an alias as a whole, in JSON text. PostgreSQL and JavaScript read it alike; match without case. */
export function mentionPattern({ identities, names }: Aliases): string {
  const literal = (text: string): string =>
    JSON.stringify(text)
      .slice(1, -1)
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const tagged = (identity: string): string =>
    isEmail(identity) ? literal(identity).replace("@", String.raw`(?:\+[^@"\s]{0,64})?@`) : literal(identity);
  const whole = (forms: string[], before: string, after: string): string[] =>
    forms.length > 0 ? [String.raw`(?:(?<![${before}])|(?<=\\[nrt]))(?:${forms.join("|")})(?!${after})`] : [];
  const either = [
    ...whole(identities.map(tagged), String.raw`\w.+-`, String.raw`[.-]?\w`),
    ...whole(names.map(literal), String.raw`\w-`, String.raw`-?\w`),
  ];
  return either.join("|") || "(?=a)b";
}

/** The drafts that they asked for, or that any revision addresses to them or names them in. Oldest first. */
export async function findDrafts(
  { pool }: Installation,
  personId: string,
  pattern: string,
): Promise<Pick<Row<"Draft">, "id" | "state">[]> {
  const { rows } = await pool.query<Pick<Row<"Draft">, "id" | "state">>(
    `SELECT id, state FROM "Draft" WHERE id IN (
       SELECT "draftId" FROM "Revision" WHERE convert_from(bytes, 'UTF8') || context::text ~* $2
       UNION SELECT id FROM "Draft" WHERE "requesterId" = $1
     ) ORDER BY id`,
    [personId, pattern],
  );
  return rows;
}

/**
 * Other entries' details that name them, or hold their own words about a draft. The Register, the agents and
 * other people's entries are the company's settings, and stay.
 */
export async function findMentions(
  { pool }: Installation,
  personId: string,
  pattern: string,
): Promise<DetailKey[]> {
  const { rows } = await pool.query<DetailKey>(
    `SELECT d."entryId", d.position FROM "Detail" d JOIN "Entry" e ON e.id = d."entryId"
     WHERE e.type !~ '^(register|agent|person|company|scope)\\.' AND e."personId" IS DISTINCT FROM $1
       AND (d.subject = $1 OR e."actorId" = $1 AND e."draftId" IS NOT NULL OR convert_from(d.bytes, 'UTF8') ~* $2)
     ORDER BY 1, 2`,
    [personId, pattern],
  );
  return rows;
}

/** Drafts that are not about them, but whose notes name them: as the approver, or as who a stranger resembles. */
export async function findNotes({ pool }: Installation, pattern: string): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(
    `SELECT id FROM "Draft"
     WHERE jsonb_build_array("stateReason", decision, verdicts, receipt, report, "idempotencyKey")::text ~* $1`,
    [pattern],
  );
  return rows.map(({ id }) => id);
}

export type Traces = { runs: RunName[]; spendIds: string[]; resourceIds: string[]; messageIds: string[] };

/** Where they are named outside any draft: in a run's id, a spend's purpose, a record's id or another's message. */
export async function findTraces({ pool }: Installation, personId: string, pattern: string): Promise<Traces> {
  const { rows } = await pool.query<Traces>(
    `SELECT
       to_json(ARRAY(SELECT run FROM (
         SELECT "agentId", "runId" FROM "Run"
         UNION SELECT "agentId", "runId" FROM "Draft" WHERE "runId" IS NOT NULL
         UNION SELECT "agentId", name FROM "SpendTotal" WHERE kind = 'run'
       ) run WHERE to_json("runId")::text ~* $2)) AS runs,
       ARRAY(SELECT id FROM "Spend" WHERE provider IS NULL AND to_json(purpose)::text ~* $2) AS "spendIds",
       ARRAY(SELECT id FROM "Resource" WHERE json_build_array(id, version, superseded)::text ~* $2) AS "resourceIds",
       ARRAY(SELECT id FROM "InboundMessage"
         WHERE "personId" <> $1 AND json_build_array(subject, text, attachments)::text ~* $2) AS "messageIds"`,
    [personId, pattern],
  );
  return rows[0]!;
}
