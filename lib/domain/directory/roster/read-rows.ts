import { type DayRange, type PersonKind, timeZone, type WeeklyHours } from "@/lib/contract/person";
import type { Notation, Question, RosterColumn, RosterField, RowRemark } from "@/lib/contract/roster";
import { excerpt } from "@/lib/contract/text";
import type { TableRow } from "@/lib/platform/table/find-header";
import { Ambiguity, quoted, RowFault } from "./cell-fault";
import { splitList } from "./cell-list";
import { inTurns } from "./in-turns";
import { currencyInHeading } from "./match-columns";
import { provenDecimalMark, readCurrency } from "./read-amount";
import { provenDateOrder, readDay, readLeave } from "./read-dates";
import { limitSpend, readGrants, type StatedGrant } from "./read-grants";
import { readHours } from "./read-hours";
import { readAddresses, readHandles, readPhones } from "./read-identities";
import { checkActive, readKind } from "./read-keywords";

/** What a row says about a person. Whatever it leaves blank is absent here, and an import leaves alone. */
export type Statement = {
  row: number;
  name: string;
  /** The first is the one that says who this is. */
  identities: string[];
  kind?: PersonKind;
  grants: StatedGrant[];
  tags: string[];
  timeZone?: string;
  hours?: WeeklyHours;
  leave: DayRange[];
  accessUntil?: string;
};

export type RowContext = Notation & { country: string; currency: string; scopes: ReadonlySet<string> };
export type ReadRows = {
  statements: Statement[];
  skipped: RowRemark[];
  notes: RowRemark[];
  questions: Question[];
};

type Cell = { heading: string; text: string };
type Cells = (field: RosterField) => Cell[];

const LONGEST_CELL = 15_000;
const PLACEHOLDER = /^(-+|–|—|n\/a|null)$/i;
const NAME_FIELDS: readonly RosterField[] = ["name", "firstName", "lastName"];
const FORMULA_ERROR = /^#(N\/A|(REF|VALUE|DIV\/0|NUM|NULL)!|NAME\?)$/;

export async function readRows(
  rows: readonly TableRow[],
  columns: readonly RosterColumn[],
  given: RowContext,
): Promise<ReadRows> {
  const cellsOf = cellsByField(columns);
  const texts = (...fields: RosterField[]): string[] =>
    rows.flatMap((row) => fields.flatMap(cellsOf(row)).map(({ text }) => text));
  const context = {
    ...given,
    dates: given.dates ?? provenDateOrder(texts("leave", "leaveFrom", "leaveTo", "accessUntil")),
    decimal: given.decimal ?? provenDecimalMark(texts("spendLimit", "scopes")),
  };
  const read: ReadRows = { statements: [], skipped: [], notes: [], questions: [] };
  await inTurns(rows, (row) => {
    const cells = cellsOf(row);
    const remark = (reason: string): RowRemark => ({
      row: row.number,
      name: excerpt(nameIn(cells), 80),
      reason,
    });
    const note = (reason: string): void => void read.notes.push(remark(reason));
    try {
      checkShape(row, columns);
      noteNullNames(row, columns, note);
      const statement = readRow(cells, context, note);
      read.statements.push({ row: row.number, ...statement });
    } catch (error) {
      if (error instanceof RowFault) read.skipped.push(remark(error.message));
      else if (!(error instanceof Ambiguity)) throw error;
      else if (!read.questions.some(({ about }) => about === error.question.about)) {
        read.questions.push({ ...error.question, row: row.number });
      }
    }
  });
  return read;
}

function cellsByField(columns: readonly RosterColumn[]): (row: TableRow) => Cells {
  const places = new Map<RosterField | null, { heading: string; index: number }[]>();
  for (const [index, { field, heading }] of columns.entries()) {
    places.set(field, [...(places.get(field) ?? []), { heading, index }]);
  }
  return (row) => (field) =>
    places
      .get(field)
      ?.map(({ heading, index }) => ({ heading, text: row.cells[index] ?? "" }))
      .filter(({ text }) => !isBlank(field, text)) ?? [];
}

/** Null is a surname. A database writes NULL or null. */
function isBlank(field: RosterField, text: string): boolean {
  return !text || (PLACEHOLDER.test(text) && !(text === "Null" && NAME_FIELDS.includes(field)));
}

function noteNullNames(
  { cells }: TableRow,
  columns: readonly RosterColumn[],
  note: (reason: string) => void,
): void {
  for (const [index, { field, heading }] of columns.entries()) {
    const text = cells[index] ?? "";
    if (field && NAME_FIELDS.includes(field) && /^null$/i.test(text) && isBlank(field, text))
      note(`${quoted(heading)} says ${text}, which counts as empty. If that is a name, write it as Null`);
  }
}

function checkShape({ cells }: TableRow, columns: readonly RosterColumn[]): void {
  if (cells.slice(columns.length).some(Boolean)) {
    throw new RowFault(
      "It has more cells than the header. Put quotation marks around a cell that holds a comma",
    );
  }
  const broken = cells.find((cell, index) => columns[index]?.field && FORMULA_ERROR.test(cell));
  if (broken) throw new RowFault(`A formula on it gave ${broken}`);
  const long = columns.find(({ field }, index) => field && (cells[index]?.length ?? 0) > LONGEST_CELL);
  if (long)
    throw new RowFault(`${quoted(long.heading)} holds over ${LONGEST_CELL.toLocaleString("en")} characters`);
}

/** A display name may be "Brandt, Zoë", so the two parts come first when both are there. */
function nameIn(cells: Cells): string {
  const parts = [cells("firstName")[0]?.text, cells("lastName")[0]?.text].filter(Boolean);
  const whole = parts.length < 2 ? cells("name")[0]?.text : undefined;
  return (whole ?? parts.join(" ")).replaceAll("\n", " ");
}

function readRow(cells: Cells, context: RowContext, note: (reason: string) => void): Omit<Statement, "row"> {
  const each = <T>(field: RosterField, read: (text: string) => T[]): T[] =>
    cells(field).flatMap(({ text }) => read(text));
  const first = <T>(field: RosterField, read: (text: string) => T): T | undefined =>
    cells(field)[0] && read(cells(field)[0]?.text ?? "");
  const { country, dates } = context;

  for (const { heading, text } of cells("status")) checkActive(heading, text, "active");
  for (const { heading, text } of cells("blocked")) checkActive(heading, text, "gone");
  const identities = new Set([
    ...each("email", (text) => readAddresses(text, country)),
    ...each("otherEmail", (text) => readAddresses(text, country)),
    ...each("phone", (text) => readPhones(text, country, note)),
    ...each("handle", (text) => readHandles(text, country)),
    ...each("slack", (text) => readHandles(text, country, "slack")),
  ]);
  if (identities.size === 0) throw new RowFault("It has no e-mail address, phone number or handle");
  return {
    name: nameIn(cells),
    identities: [...identities],
    kind: first("kind", readKind),
    grants: grantsIn(cells, context),
    tags: each("tags", (text) => splitList(text.toLowerCase())),
    timeZone: first("timeZone", readTimeZone),
    hours: first("hours", readHours),
    leave: [...each("leave", (text) => readLeave(text, dates)), ...leaveInColumns(cells, dates)],
    accessUntil: first("accessUntil", (text) => readDay(text, dates)),
  };
}

function grantsIn(cells: Cells, { currency: usual, decimal, scopes }: RowContext): StatedGrant[] {
  const [limit] = cells("spendLimit");
  if (!limit && cells("scopes").length === 0) return [];
  const named = cells("currency")[0]?.text ?? currencyInHeading(limit?.heading ?? "");
  const context = { currency: named ? readCurrency(named, usual) : usual, decimal, scopes };
  const grants = cells("scopes")
    .filter(({ text }) => !/^none$/i.test(text) || scopes.has("none"))
    .flatMap(({ text }) => readGrants(text, context));
  return limit ? limitSpend(grants, limit.text, context) : grants;
}

function leaveInColumns(cells: Cells, order: Notation["dates"]): DayRange[] {
  const [starts, ends] = [cells("leaveFrom"), cells("leaveTo")];
  if (starts.length !== ends.length) throw new RowFault("Leave needs both a first and a last day");
  return starts.map(({ text }, at) => ({
    from: readDay(text, order),
    to: readDay(ends[at]?.text ?? "", order),
  }));
}

/** Asking Intl is slow, and a file repeats the same few zones. */
const knownZones = new Map<string, string>();

function readTimeZone(text: string): string {
  const given = text.replaceAll(" ", "_");
  const key = given.toLowerCase();
  let resolved = knownZones.get(key);
  if (!resolved) {
    // Intl takes "BST" for Bangladesh and "IST" for India, whatever the writer meant.
    if (/^(?!utc$|gmt$)[a-z]{3}$/.test(key) || !timeZone.safeParse(given).success) {
      throw new RowFault(`${quoted(text)} is not a time zone. Give one like Europe/London`);
    }
    resolved = new Intl.DateTimeFormat("en", { timeZone: given }).resolvedOptions().timeZone;
    knownZones.set(key, resolved);
  }
  return resolved.toLowerCase() === key ? resolved : given;
}
