// The examples in the signed-note and tlog-checkpoint specifications, from github.com/C2SP/C2SP.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseCheckpoint } from "@/lib/proof/check-checkpoint";
import { checkNote } from "@/lib/proof/check-note";
import { toBase64 } from "@/lib/proof/encoding";
import type { Check } from "./check";
import { PLATFORMS } from "./platforms";

export function signedNoteChecks(folder: string): Check[] {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  const note = read("example.note");
  const keys = [read("example.vkey").trim()];
  const checkpoint = read("checkpoint-parse-only.note");
  return [
    {
      name: "the example note opens with its key",
      run() {
        const text = note.slice(0, note.indexOf("\n") + 1);
        for (const crypto of PLATFORMS) assert.equal(checkNote(crypto, note, keys).text, text);
      },
    },
    {
      name: "the example note does not open once altered",
      run() {
        for (const crypto of PLATFORMS) assert.throws(() => checkNote(crypto, `x${note}`, keys), /altered/);
      },
    },
    {
      name: "the example checkpoint parses",
      run() {
        const { origin, size, root } = parseCheckpoint(checkpoint);
        assert.deepEqual([origin, String(size), toBase64(root)], checkpoint.split("\n", 3));
      },
    },
  ];
}
