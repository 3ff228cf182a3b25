import { z } from "zod";
import { entryType } from "./entry-type";

export const ROSTER_ENTRIES = {
  "roster.imported": entryType(
    "{actor} imported {file}: {added} added, {changed} changed, {skipped} skipped",
    {
      added: z.int(),
      changed: z.int(),
      skipped: z.int(),
    },
  ),
};
