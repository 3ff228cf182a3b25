import type { Outcome } from "@/lib/contract/outcome";
import { registerEdit } from "@/lib/contract/register-edit";
import { inWords } from "@/lib/contract/text";
import { accept } from "../../record/decision";
import { defineVerb } from "../../record/verb";
import { applyEdit } from "../apply-edit";
import { compareRegisters, type Difference } from "../compare-registers";
import { readRegister } from "../current-register";
import { type Fate, readPastDrafts, replayDrafts } from "./replay-drafts";

const MOST_LISTED = 50;

export type Trial = {
  changes: Difference[];
  tried: number;
  /** There were more drafts than a trial takes, so these are the latest. */
  more: boolean;
  differing: number;
  /** The latest of those that differ. */
  examples: { id: string; title: string; before: string; after: string; reason: string }[];
};

function inShort({ state, scopes, people }: Fate): string {
  if (state !== "waiting") return state === "cleared" ? "Goes alone" : "Refused";
  return `Waits for ${inWords(scopes.toSorted())}${people > 1 ? ", two people" : ""}`;
}

/** Runs the Register in force and the edited one over the same drafts, so that every difference is the edit's. */
export const tryRegister = defineVerb({
  name: "try a change to the Register",
  input: registerEdit,
  who: ["owner"],

  async prepare(app, edit): Promise<Outcome<Trial>> {
    const read = app.read();
    const current = await readRegister(read);
    const edited = applyEdit(current, edit, read.now);
    if (!edited.ok) return edited;
    const { drafts, more } = await readPastDrafts(app, read);
    const before = await replayDrafts(read, drafts, current);
    const after = await replayDrafts(read, drafts, { ...edited.value, version: current.version + 1 });
    const differing = drafts
      .map(({ id, title }, i) => ({
        id,
        title,
        before: inShort(before[i]!),
        after: inShort(after[i]!),
        reason: after[i]!.reason,
      }))
      .filter((draft) => draft.before !== draft.after);
    const changes = compareRegisters(current, edited.value);
    const examples = differing.slice(-MOST_LISTED).toReversed();
    return {
      ok: true,
      value: { changes, tried: drafts.length, more, differing: differing.length, examples },
    };
  },

  facts: () => Promise.resolve(null),
  decide: (_facts, trial) => accept(trial),
});
