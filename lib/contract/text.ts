import { z } from "zod";

/** Free text of at most `max` characters that PostgreSQL and canonical JSON can both carry. */
export function prose(max: number): z.ZodString {
  return z
    .string()
    .max(max, `Use at most ${max.toLocaleString("en")} characters`)
    .refine((text) => !/[\0\p{Surrogate}]/u.test(text), "It holds a NUL or half of a character");
}

/** One line that is not blank, kept exactly as it was given. */
export function line(max: number): z.ZodString {
  return prose(max)
    .regex(/\S/, "This cannot be blank")
    .refine((text) => !/[\r\n]/.test(text), "Keep this on one line");
}

/** One line that a person types: the space around it is dropped. */
export function label(max: number): z.ZodString {
  return line(max).trim();
}

export const id = line(200);
export const instant = z.iso.datetime({ offset: true, error: "Give a time like 2027-03-01T09:00:00Z" });
export const calendarDay = z.iso.date("Give a date like 2027-03-01");
export const sha256 = z.string().regex(/^[0-9a-f]{64}$/, "Give a SHA-256 hash as 64 lower-case hex digits");

export const emailAddress = z
  .string()
  .max(254)
  .regex(
    /^[\w#$&'*+/=?^`{|}~-]+(\.[\w#$&'*+/=?^`{|}~-]+)*@([a-zA-Z0-9-]+\.)+[a-zA-Z0-9-]{2,}$/,
    "Give one plain e-mail address, like name@example.com",
  );

/** "a", "a and b", "a, b and c". */
export function inWords(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** The start of `text` on one line, cut between characters. */
export function excerpt(text: string, max: number): string {
  const flat = text
    .slice(0, max * 4)
    .replace(/\s+/g, " ")
    .trim();
  return flat.length <= max && text.length <= max * 4
    ? flat
    : `${flat.slice(0, max - 1).replace(/\p{Surrogate}$/u, "")}…`;
}

/** The start of any text, such as an error's, in a form that can be stored as a reason or a reference. */
export function storable(text: string): string {
  return excerpt(text.replace(/[\0\p{Surrogate}]/gu, ""), 500);
}
