import { z } from "zod";

export type EntryType<Facts extends z.ZodRawShape> = {
  /**
   * How the viewer tells it. `{actor}`, `{draft}` and `{person}` become names; any other placeholder is a
   * field of the entry's details or, failing that, of its facts.
   */
  sentence: string;
  /** What the leaf holds. It can never be erased, so: opaque ids, hashes, times and counts only. */
  facts: z.ZodObject<Facts>;
};

export function entryType<Facts extends z.ZodRawShape>(sentence: string, facts: Facts): EntryType<Facts> {
  return { sentence, facts: z.object(facts) };
}

export const opaqueId = z.string();
export const hash = z.string();
export const time = z.iso.datetime();
export const money = z.object({ amount: z.string(), currency: z.string() });
