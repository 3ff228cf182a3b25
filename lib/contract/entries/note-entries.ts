import { z } from "zod";
import { entryType } from "./entry-type";

/** The index of the earlier entry, which itself never changes. */
const about = { about: z.int() };

export const NOTE_ENTRIES = {
  "note.added": entryType("{actor} added a note to entry {about}", about),
  "note.correction": entryType("{actor} corrected entry {about}", about),
};
