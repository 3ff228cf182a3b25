import { CSV_START, csvLine } from "@/lib/platform/csv";
import type { Installation } from "../installation";
import type { Results } from "./list-entries";
import { actorName, plainText } from "./tell-entry";
import { tellWithNotes } from "./tell-visible";

const HEADER = [
  "Entry",
  "Time (UTC)",
  "Type",
  "Who",
  "What happened",
  "Reason or words",
  "Changes",
  "Later notes",
  "Draft",
  "Payload hash",
];

/** The file a batch at a time, so that its size does not matter. */
export async function* entriesCsv(
  app: Installation,
  { batches, unsearched }: Results,
): AsyncGenerator<string> {
  yield CSV_START + csvLine(HEADER);
  if (unsearched > 0) {
    const warning = `Incomplete: the newest ${unsearched} entries had not been indexed. Download this again.`;
    yield csvLine(HEADER.map((column) => (column === "What happened" ? warning : "")));
  }
  for await (const entries of batches) {
    const { told, names } = await tellWithNotes(app, entries);
    const lines = told.map(
      ({ index, at, type, sentence, quotations, verdicts, changes, notes, draftId }, i) => {
        const { payloadHash } = entries[i]!.facts;
        return csvLine([
          String(index),
          at,
          type,
          actorName(entries[i]!, names),
          plainText(sentence),
          [...quotations, ...verdicts.map(({ reason }) => reason)].join("\n"),
          changes
            .map(({ field, before, after }) => `${field}: ${before || "none"} → ${after || "none"}`)
            .join("\n"),
          notes.map((note) => [plainText(note.sentence), ...note.quotations].join(": ")).join("\n"),
          draftId ?? "",
          typeof payloadHash === "string" ? payloadHash : "",
        ]);
      },
    );
    yield lines.join("");
  }
}
