import { stripVTControlCharacters } from "node:util";

/** Text as it looks: composed accents, single spaces, and no invisible marks. Line breaks are kept. */
export function tidyCell(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF\p{Surrogate}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, (gap) => (/[\r\n]/.test(gap) ? "\n" : " "))
    .trim()
    .normalize("NFC");
}

/** A heading or a keyword without case, accents, spaces or punctuation: "E-Mail " gives "email". */
export function wordKey(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
