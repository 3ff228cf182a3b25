import { z } from "zod";
import { tableChoices } from "./table-file";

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

export const rosterField = z.enum(Object.keys(ROSTER_FIELDS) as [RosterField, ...RosterField[]]);

/** The kinds that an import can give. Ownership is only ever transferred. */
export const IMPORTED_KINDS = ["staff", "client", "supplier", "auditor", "regulator"] as const;
export type ImportedKind = (typeof IMPORTED_KINDS)[number];

/** The key of `kinds` that stands for every domain not named. */
export const EVERYONE_ELSE = "*";

/** The owner's corrections and answers. With none, an import proposes or asks. */
export const importChoices = tableChoices.extend({
  /** By column, counting from 0. */
  columns: z.record(z.string().regex(/^\d{1,3}$/), z.union([rosterField, z.literal("ignore")])).optional(),
  /** For new people whose row gives no kind, by the domain of their first address. */
  kinds: z.record(z.string().max(254), z.enum(IMPORTED_KINDS)).optional(),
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
