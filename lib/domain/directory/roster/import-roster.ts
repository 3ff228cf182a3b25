import { failure, type Failure } from "@/lib/contract/outcome";
import { describeGroup, type ImportResult, type Question, rosterUpload } from "@/lib/contract/roster";
import { inWords, sha256 } from "@/lib/contract/text";
import { accept, decline } from "@/lib/domain/record/decision";
import { entry } from "@/lib/domain/record/effects";
import { defineVerb } from "@/lib/domain/record/verb";
import { tidyCell } from "@/lib/platform/table/tidy-cell";
import { addPerson, changePerson } from "../person-changes";
import { addScope } from "../scope-changes";
import type { ImportPlan } from "./plan-import";
import { planUpload, stampDirectory } from "./plan-upload";
import { fingerprintOf } from "./preview-import";

const STALE =
  "The Directory has changed since the preview, so nothing was imported. Look at the preview again.";

/** Makes every change that the preview showed, in one commit, or none. */
export const importRoster = defineVerb({
  name: "import a roster",
  input: rosterUpload.extend({ fingerprint: sha256 }),
  who: ["owner", "operator"],
  needsRecentSignIn: true,
  async prepare(app, upload) {
    const planned = await planUpload(app, upload);
    if (!planned.ok) return planned;
    const { plan } = planned.value;
    if (fingerprintOf(plan) !== upload.fingerprint) return failure("stale", STALE);
    const file = tidyCell(upload.file.name.slice(0, 200));
    return findObstacle(plan) ?? { ok: true, value: { ...planned.value, file } };
  },
  facts: (read) => stampDirectory(read.db),
  decide(stampNow, { plan, rows, stamp, file }, now) {
    if (stampNow !== stamp) return decline("stale", STALE);
    const changes = plan.people.filter(({ action }) => action !== "keep");
    const added = changes.filter(({ action }) => action === "add").length;
    const facts = { added, changed: changes.length - added, skipped: plan.skipped.length };
    const result: ImportResult = { ...facts, unchanged: plan.people.length - changes.length };
    if (changes.length === 0) return accept(result);

    const effects = changes.flatMap(({ entry: given, before }) => {
      const row = before && rows.get(before.id);
      return (row ? changePerson(row, given) : addPerson(given, now)).effects;
    });
    return accept(result, [
      entry("roster.imported", { facts, detail: { file } }),
      ...plan.newScopes.flatMap(addScope),
      // Every person's change asks for the same job, and once is enough.
      ...new Set(effects),
    ]);
  },
});

export function describeQuestion({ row, value, readings }: Question): string {
  return `Row ${row}: "${value}" could be ${inWords(
    readings.map(({ meaning }) => meaning),
    "or",
  )}.`;
}

function findObstacle({ missing, questions, kinds, people }: ImportPlan): Failure | undefined {
  if (missing) return failure("invalid", missing);
  if (questions.length > 0) return failure("invalid", questions.map(describeQuestion).join(" "));
  const open = kinds.filter(({ confirmed }) => !confirmed).map(describeGroup);
  if (open.length > 0) return failure("invalid", `Confirm the kind of ${inWords(open)}.`);
  return people.length === 0
    ? failure("invalid", "Every row was skipped, so nothing was imported.")
    : undefined;
}
