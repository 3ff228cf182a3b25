import { z } from "zod";
import { LIMITS } from "@/lib/contract/limits";
import { failure, type Outcome } from "@/lib/contract/outcome";
import { excerpt, label, prose } from "@/lib/contract/text";
import type { TableRow } from "@/lib/platform/table/find-header";
import { readTable } from "@/lib/platform/table/read-table";
import { tooManyRows } from "@/lib/platform/table/table-limits";
import type { Actor } from "../directory/caller";
import { readCompany } from "../directory/company";
import type { Installation } from "../installation";
import { accept } from "../record/decision";
import { perform } from "../record/perform";
import { defineVerb } from "../record/verb";
import { addSuppressions, MOST_SUPPRESSIONS_AT_ONCE } from "./add-suppressions";
import { suppressionValue } from "./suppression";

const VALUE_HEADING = /\b(e-?mail|address|phone|telephone|mobile|domain|handle|recipient|value)s?\b/i;
const REASON_HEADING = /\b(reason|why|note)s?\b/i;
const MOST_NAMED = 5;

type Listed = { value: string; reason: string };
type Given = { row: number; values: string[]; reason: string };

/** Reads pasted lines and a file whole, so that one bad line stops the list before any of it is added. */
export const readSuppressionList = defineVerb({
  name: "import a suppression list",
  input: z.strictObject({
    text: prose(LIMITS.requestBytes).default(""),
    file: z.file().optional(),
    /** For the lines that give none of their own. */
    reason: label(500),
  }),
  who: ["owner"],

  async prepare(app, { text, file, reason }): Promise<Outcome<Listed[]>> {
    const filed = file ? await readFile(file) : { ok: true as const, value: [] };
    if (!filed.ok) return filed;
    const given = [...readPasted(text), ...filed.value];
    if (given.length > LIMITS.importRows) return tooManyRows();
    const { country } = await readCompany(app.read());
    const listed: Listed[] = [];
    const unread: string[] = [];
    for (const { row, values, reason: own } of given) {
      for (const cell of values) {
        const value = cell.length <= 254 && suppressionValue(/<([^<>]+)>$/.exec(cell)?.[1] ?? cell, country);
        if (value) listed.push({ value, reason: excerpt(own, 500) || reason });
        else unread.push(`“${excerpt(cell, 60)}” on line ${row}`);
      }
    }
    if (unread.length > 0) {
      const more = unread.length > MOST_NAMED ? `, and ${unread.length - MOST_NAMED} more` : "";
      const named = unread.slice(0, MOST_NAMED).join(", ") + more;
      return failure("invalid", `Nothing was added. Not an address, a number or a domain: ${named}.`);
    }
    return listed.length > 0
      ? { ok: true, value: listed }
      : failure("invalid", "Paste a list or choose a file.");
  },

  facts: () => Promise.resolve(null),
  decide: (_facts, listed) => accept(listed),
});

/** Adds a list of any length in commits of a bounded size. Running it again after a failure adds the rest. */
export async function importSuppressions(
  app: Installation,
  actor: Actor,
  input: z.input<typeof readSuppressionList.input>,
): Promise<Outcome<{ added: number; already: number }>> {
  const read = await perform(app, readSuppressionList, actor, input);
  if (!read.ok) return read;
  let added = 0;
  for (let start = 0; start < read.value.length; start += MOST_SUPPRESSIONS_AT_ONCE) {
    const entries = read.value.slice(start, start + MOST_SUPPRESSIONS_AT_ONCE);
    const outcome = await perform(app, addSuppressions, actor, { entries });
    if (!outcome.ok) return outcome;
    added += outcome.value.added;
  }
  return { ok: true, value: { added, already: read.value.length - added } };
}

function readPasted(text: string): Given[] {
  return text.split("\n").flatMap((line, i) => {
    const values = line
      .split(/[,;\t]/)
      .map((part) => part.trim())
      .filter(Boolean);
    return values.length > 0 ? { row: i + 1, values, reason: "" } : [];
  });
}

/** Every column whose heading names an identity, or else the first. */
async function readFile(file: File): Promise<Outcome<Given[]>> {
  const isHeading = (cell: string): boolean => VALUE_HEADING.test(cell) || REASON_HEADING.test(cell);
  const table = await readTable(new Uint8Array(await file.arrayBuffer()), isHeading);
  if (!table.ok) return table;
  const { headings, rows } = table.value;
  const reasonAt = headings.findIndex((heading) => REASON_HEADING.test(heading));
  const named = headings.flatMap((heading, i) => (i !== reasonAt && VALUE_HEADING.test(heading) ? i : []));
  const toGiven = ({ number, cells }: TableRow): Given => ({
    row: number,
    values: (named.length > 0 ? named : [0]).flatMap((i) => cells[i] || []),
    reason: cells[reasonAt] ?? "",
  });
  return { ok: true, value: rows.map(toGiven) };
}
