import { stripVTControlCharacters } from "node:util";
import { unguardCell } from "../csv";

/** As much as a spreadsheet's cell holds. No reader takes a value this long, so the rest is never needed. */
const LONGEST_CELL = 32_767;

/** A cell of a file, without the guard that an export put on it. */
export function readCell(cell: string): string {
  return cell && tidyCell(unguardCell(cell.slice(0, LONGEST_CELL)));
}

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
