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

/** `whole` matches an alias as a whole, in JSON text, and `anywhere` also inside a word. Match without case. */
export type Pattern = { whole: string; anywhere: string };

const NOTHING = "(?=a)b";

/** PostgreSQL and JavaScript read these alike. */
export function mentionPattern({ identities, names }: Aliases): Pattern {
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
  const anywhere = [...identities.map(tagged), ...names.map(literal)];
  return { whole: either.join("|") || NOTHING, anywhere: anywhere.join("|") || NOTHING };
}

/** Whether `text` fits a pattern given as $1 and $2. PostgreSQL is slow to look behind, so that comes second. */
function mentions(text: string): string {
  return `(${text} ~* $1 AND ${text} ~* $2)`;
}

/** The drafts that they asked for, or that any revision addresses to them or names them in. Oldest first. */
export async function findDrafts(
  { pool }: Installation,
  personId: string,
  pattern: Pattern,
): Promise<Pick<Row<"Draft">, "id" | "state">[]> {
  const { rows } = await pool.query<Pick<Row<"Draft">, "id" | "state">>(
    `SELECT id, state FROM "Draft" WHERE id IN (
       SELECT "draftId" FROM "Revision" WHERE ${mentions("convert_from(bytes, 'UTF8') || context::text")}
       UNION SELECT id FROM "Draft" WHERE "requesterId" = $3
     ) ORDER BY id`,
    [pattern.anywhere, pattern.whole, personId],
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
  pattern: Pattern,
): Promise<DetailKey[]> {
  const { rows } = await pool.query<DetailKey>(
    `SELECT d."entryId", d.position FROM "Detail" d JOIN "Entry" e ON e.id = d."entryId"
     WHERE e.type !~ '^(register|agent|person|company|scope)\\.' AND e."personId" IS DISTINCT FROM $3
       AND (d.subject = $3 OR e."actorId" = $3 AND e."draftId" IS NOT NULL OR ${mentions("convert_from(d.bytes, 'UTF8')")})
     ORDER BY 1, 2`,
    [pattern.anywhere, pattern.whole, personId],
  );
  return rows;
}

/** Drafts that are not about them, but whose notes name them: as the approver, or as who a stranger resembles. */
export async function findNotes({ pool }: Installation, pattern: Pattern): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(
    `SELECT id FROM "Draft"
     WHERE ${mentions(`json_build_array("stateReason", decision, verdicts, receipt, report, "idempotencyKey")::text`)}`,
    [pattern.anywhere, pattern.whole],
  );
  return rows.map(({ id }) => id);
}

export type Traces = { runs: RunName[]; spendIds: string[]; resourceIds: string[]; messageIds: string[] };

/** Where they are named outside any draft: in a run's id, a spend's purpose, a record's id or another's message. */
export async function findTraces(
  { pool }: Installation,
  personId: string,
  pattern: Pattern,
): Promise<Traces> {
  const { rows } = await pool.query<Traces>(
    `SELECT
       to_json(ARRAY(SELECT run FROM (
         SELECT "agentId", "runId" FROM "Run"
         UNION SELECT "agentId", "runId" FROM "Draft" WHERE "runId" IS NOT NULL
         UNION SELECT "agentId", name FROM "SpendTotal" WHERE kind = 'run'
       ) run WHERE ${mentions(`to_json("runId")::text`)})) AS runs,
       ARRAY(SELECT id FROM "Spend" WHERE provider IS NULL AND ${mentions("to_json(purpose)::text")}) AS "spendIds",
       ARRAY(SELECT id FROM "Resource" WHERE ${mentions("json_build_array(id, version, superseded)::text")}) AS "resourceIds",
       ARRAY(SELECT id FROM "InboundMessage"
         WHERE "personId" <> $3 AND ${mentions("json_build_array(subject, text, attachments)::text")}) AS "messageIds"`,
    [pattern.anywhere, pattern.whole, personId],
  );
  return rows[0]!;
}
