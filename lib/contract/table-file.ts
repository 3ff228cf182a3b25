import { z } from "zod";

/** How a CSV file may have been saved, by the name that `TextDecoder` knows. */
export const ENCODINGS = {
  "utf-8": "UTF-8",
  "windows-1252": "Windows, Western European",
  "windows-1250": "Windows, Central European",
  "windows-1251": "Windows, Cyrillic",
  "utf-16le": "Unicode text (UTF-16)",
  macintosh: "Macintosh",
  shift_jis: "Windows, Japanese",
  gb18030: "Windows, Simplified Chinese",
  big5: "Windows, Traditional Chinese",
  "euc-kr": "Windows, Korean",
} as const;

/** What a person may say about a CSV or XLSX file that cannot be told from its bytes. */
export const tableChoices = z.strictObject({
  encoding: z
    .string()
    .refine((name) => Object.hasOwn(ENCODINGS, name), `Give one of ${Object.keys(ENCODINGS).join(", ")}`)
    .optional(),
  sheet: z.string().max(200).optional(),
});
export type TableChoices = z.infer<typeof tableChoices>;
