import { z } from "zod";
import { currencyCode, positiveDecimal } from "./money";
import { calendarDay, label } from "./text";

export const PERSON_KINDS = ["owner", "staff", "auditor", "client", "supplier", "regulator"] as const;
export type PersonKind = (typeof PERSON_KINDS)[number];

/** What a signed-in person is. A director is staff with a scope, their own or delegated. */
export type Role = "owner" | "director" | "auditor";

export function isColleague(kind: PersonKind): boolean {
  return kind === "owner" || kind === "staff";
}

export const READY_SCOPES = ["correspondence", "pricing", "spend", "hiring", "vendors", "legal"] as const;

/** What a draft needs when only the owner may approve it. It cannot be granted or delegated. */
export const OWNER_SCOPE = "owner";

export const scopeName = label(40)
  .toLowerCase()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N} &_-]*$/u, "Use letters, digits, spaces and hyphens")
  .refine((name) => name !== OWNER_SCOPE, "The owner's authority cannot be given out as a scope");

export const timeZone = z.string().refine((zone) => {
  try {
    return /^[A-Za-z]/.test(new Intl.DateTimeFormat("en", { timeZone: zone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}, "Give a time zone like Europe/London");

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;

const shift = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d-(([01]\d|2[0-3]):[0-5]\d|24:00)$/, "Give hours like 09:00-17:30")
  .refine((range) => range.slice(0, 5) !== range.slice(6), "For a whole day, give 00:00-24:00");

export const weeklyHours = z.partialRecord(z.enum(WEEKDAYS), z.array(shift).max(6));
export type WeeklyHours = z.infer<typeof weeklyHours>;

/** Whole days, both ends included. */
export const dayRange = z
  .strictObject({ from: calendarDay, to: calendarDay })
  .refine(({ from, to }) => from <= to, { path: ["to"], error: "The last day is before the first" });
export type DayRange = z.infer<typeof dayRange>;

export const MOST_LEAVE = 200;

const grant = z.strictObject({
  scope: scopeName,
  upTo: positiveDecimal.optional(),
  currency: currencyCode.optional(),
});

/** A scope that a person holds. Once stored, a band (`upTo`) always names its currency. */
export type Grant = z.infer<typeof grant>;

/** One entry of the Directory, as the company file, an import and the editor all give it. */
export const personEntry = z
  .strictObject({
    name: label(200),
    kind: z.enum(PERSON_KINDS),
    identities: z.array(label(254)).min(1, "Give an e-mail address, a phone number or a handle").max(50),
    scopes: z.array(grant).max(100).optional(),
    tags: z.array(label(40).toLowerCase()).max(50).optional(),
    timeZone: timeZone.optional(),
    hours: weeklyHours.optional(),
    leave: z.array(dayRange).max(MOST_LEAVE).optional(),
    /** The last day on which an auditor can sign in. */
    accessUntil: calendarDay.optional(),
  })
  .refine(({ kind, scopes = [] }) => isColleague(kind) || scopes.length === 0, {
    path: ["scopes"],
    error: "Only staff can hold a scope",
  })
  .refine(({ kind, accessUntil }) => kind === "auditor" || !accessUntil, {
    path: ["accessUntil"],
    error: "Only an auditor's access has an end date",
  });
export type PersonEntry = z.infer<typeof personEntry>;
