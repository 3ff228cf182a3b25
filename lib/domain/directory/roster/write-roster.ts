import { type Grant, type PersonEntry, WEEKDAYS, type WeeklyHours } from "@/lib/contract/person";
import { ROSTER_FIELDS, type RosterField } from "@/lib/contract/roster";
import { capitalise } from "@/lib/contract/wording";
import { csvLine, writeCsv } from "@/lib/platform/csv";
import { isEmail } from "../identity";
import { joinList } from "./cell-list";

const isPhone = (identity: string): boolean => /^\+\d+$/.test(identity);

const COLUMNS: [RosterField, (entry: PersonEntry) => string][] = [
  ["name", ({ name }) => name],
  ["kind", ({ kind }) => kind],
  ["email", ({ identities }) => identities.filter(isEmail).join(", ")],
  ["phone", ({ identities }) => identities.filter(isPhone).join(", ")],
  ["handle", ({ identities }) => joinList(identities.filter((one) => !isEmail(one) && !isPhone(one)))],
  ["scopes", ({ scopes = [] }) => scopes.map(grantText).join(", ")],
  ["tags", ({ tags = [] }) => joinList(tags)],
  ["timeZone", ({ timeZone = "" }) => timeZone],
  ["hours", ({ hours = {} }) => hoursText(hours)],
  ["leave", ({ leave = [] }) => leave.map(({ from, to }) => `${from} to ${to}`).join(", ")],
  ["accessUntil", ({ accessUntil = "" }) => accessUntil],
];

export const ROSTER_HEADINGS = COLUMNS.map(([field]) => ROSTER_FIELDS[field]);

/** An entry as text, under `ROSTER_HEADINGS`. */
export function rosterCells(entry: PersonEntry): string[] {
  return COLUMNS.map(([, write]) => write(entry));
}

/** CSV that an import reads back as the same entries, with nothing to ask. */
export async function* writeRoster(
  batches: AsyncIterable<PersonEntry[]> | PersonEntry[][],
): AsyncGenerator<string> {
  yield writeCsv([ROSTER_HEADINGS]);
  for await (const entries of batches) yield entries.map((entry) => csvLine(rosterCells(entry))).join("");
}

/** A fourth decimal keeps 5.250 dinars from looking like thousands. */
function grantText({ scope, upTo, currency }: Grant): string {
  return upTo ? `${scope} (up to ${upTo.replace(/\.\d{3}$/, "$&0")} ${currency})` : scope;
}

function hoursText(hours: WeeklyHours): string {
  const runs: { first: string; last: string; shifts: string }[] = [];
  for (const day of WEEKDAYS) {
    const name = capitalise(day);
    const shifts = hours[day]?.join(", ") ?? "";
    const run = runs.at(-1);
    if (run?.shifts === shifts) run.last = name;
    else runs.push({ first: name, last: name, shifts });
  }
  return runs
    .filter(({ shifts }) => shifts)
    .map(({ first, last, shifts }) => `${first === last ? first : `${first}-${last}`} ${shifts}`)
    .join("; ");
}
