import { z } from "zod";
import { tableChoices } from "./table-file";
import { inWords } from "./text";
import { countOf } from "./wording";

/** What a column of a roster can hold, and what each is called on screen. */
export const ROSTER_FIELDS = {
  name: "Name",
  firstName: "First name",
  lastName: "Last name",
  email: "E-mail",
  otherEmail: "Other e-mail",
  phone: "Phone",
  handle: "Handles",
  slack: "Slack ID",
  kind: "Kind",
  scopes: "Scopes",
  spendLimit: "Spend limit",
  currency: "Currency",
  tags: "Tags",
  timeZone: "Time zone",
  hours: "Hours",
  leave: "Leave",
  leaveFrom: "Leave from",
  leaveTo: "Leave to",
  accessUntil: "Access until",
  status: "Status",
  blocked: "Blocked",
} as const;
export type RosterField = keyof typeof ROSTER_FIELDS;

export const FIELD_NAMES = Object.keys(ROSTER_FIELDS) as RosterField[];

/** The kinds that an import can give. Ownership is only ever transferred. */
export const IMPORTED_KINDS = ["staff", "client", "supplier", "auditor", "regulator"] as const;
export type ImportedKind = (typeof IMPORTED_KINDS)[number];

/** The key of `kinds` that stands for every domain not named. */
export const EVERYONE_ELSE = "*";

/** The owner's corrections and answers. With none, an import proposes or asks. */
export const importChoices = tableChoices.extend({
  /** By a column's heading, or its number counting from 1. */
  columns: z.record(z.string().max(200), z.enum([...FIELD_NAMES, "ignore"])).optional(),
  /** For new people whose row gives no kind, by the domain of their first address. */
  kinds: z
    .record(z.string().max(254), z.enum(IMPORTED_KINDS, `Give ${inWords(IMPORTED_KINDS, "or")}`))
    .optional(),
  dates: z.enum(["day-first", "month-first"]).optional(),
  decimal: z.enum(["point", "comma"]).optional(),
});
export type ImportChoices = z.infer<typeof importChoices>;

/** How the file writes dates and amounts, as far as is known. */
export type Notation = Pick<ImportChoices, "dates" | "decimal">;

/** A value that can be read two ways. The answer is the choice named by `about`, for the whole file. */
export type Question = {
  about: keyof Notation;
  row: number;
  value: string;
  readings: { answer: string; meaning: string }[];
};

export type RowRemark = { row: number; name: string; reason: string };

export type RosterColumn = {
  heading: string;
  field: RosterField | null;
  /** Whether the heading is a known one, whatever the owner has since chosen. */
  recognised: boolean;
  example: string;
  /** A column of passwords, which is never read or shown. */
  secret: boolean;
};

/** New people whose rows give no kind. */
export type KindGroup = {
  domain: string;
  people: number;
  own: boolean;
  kind: ImportedKind;
  confirmed: boolean;
};

export const rosterUpload = z.strictObject({ file: z.file(), choices: importChoices.default({}) });
export type RosterUpload = z.infer<typeof rosterUpload>;

/** `was` is absent for a new person, and blank where a listed person had no value. */
export type PreviewedPerson = {
  row: number;
  name: string;
  details: { label: string; is: string; was?: string }[];
};

/** The first `rows` of `total`. */
export type Sample<Row> = { total: number; rows: Row[] };

/** How a file was understood, and what is still open. */
export type Reading = {
  sheet?: string;
  sheets: string[];
  columns: RosterColumn[];
  /** Set when the columns, as they are matched, cannot give anybody. */
  missing?: string;
  /** A row that waits for an answer is neither imported nor skipped. */
  questions: Question[];
  kinds: KindGroup[];
  newScopes: string[];
};

export type ImportPreview = Reading & {
  /** An import goes ahead only if it would make exactly the changes that this stands for. */
  fingerprint: string;
  added: Sample<PreviewedPerson>;
  changed: Sample<PreviewedPerson>;
  unchanged: number;
  skipped: Sample<RowRemark>;
  notes: Sample<RowRemark>;
};

export type ImportResult = { added: number; changed: number; unchanged: number; skipped: number };

/** The answers that confirm the kinds as they were shown. */
export function confirmKinds(groups: readonly KindGroup[]): Record<string, ImportedKind> {
  return Object.fromEntries(groups.map(({ domain, kind }) => [domain, kind]));
}

export function countPeople(count: number): string {
  return countOf(count, "person", "people");
}

/** "12 people at example.com". */
export function describeGroup({ domain, people }: KindGroup): string {
  return `${countPeople(people)} ${domain === EVERYONE_ELSE ? "at other domains or none" : `at ${domain}`}`;
}
