import { configure } from "safe-stable-stringify";

// Keys in order of their UTF-16 code units, with JavaScript's own spelling of strings and numbers, is RFC 8785.
const stringify = configure({ strict: true });

/** Half of a character is written as an escape, which an even number of backslashes before it leaves one. */
const LONE_SURROGATE = /(?<!\\)(?:\\\\)*\\ud[89a-f]/;

/** RFC 8785: one spelling for each JSON value, so equal values hash alike. Undefined properties are left out. */
export function canonicalJson(value: unknown): string {
  const text = stringify(value);
  if (text === undefined) throw new TypeError(`A value of type ${typeof value} has no JSON form.`);
  if (text.includes("\\ud") && LONE_SURROGATE.test(text))
    throw new TypeError("A lone surrogate has no canonical form.");
  return text;
}
