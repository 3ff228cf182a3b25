import { runOpening } from "@/lib/contract/run";
import { newId } from "@/lib/platform/ids";
import { accept, decline } from "../record/decision";
import { entry, insert } from "../record/effects";
import { defineVerb } from "../record/verb";
import { readRun, runKey } from "./run";
import { acceptWithin, readRunAllowance } from "./run-allowance";

/** Opening a run again changes nothing, so a retry is safe and a closed run stays closed. */
export const openRun = defineVerb({
  name: "open a run",
  input: runOpening,
  who: ["agent"],

  facts: async (read, { id }, agent) => ({
    earlier: await readRun(read, agent.id, id),
    allowance: await readRunAllowance(read, agent.id),
  }),

  decide({ earlier, allowance }, { id, title, stopOnDecision }, now, agent) {
    if (earlier) {
      if (earlier.stopOnDecision === stopOnDecision) return accept(earlier);
      return decline("conflict", `This run was opened with stopOnDecision: ${earlier.stopOnDecision}.`);
    }
    const runId = id ?? newId("run", now);
    const key = runKey(agent.id, runId);
    const run = {
      id: key,
      agentId: agent.id,
      runId,
      stopOnDecision,
      steps: 0,
      openedAt: now,
      closedAt: null,
    };
    const opened = entry("run.opened", {
      facts: { run: key, stopOnDecision },
      subject: key,
      detail: { name: title ?? runId },
    });
    return acceptWithin(allowance, run, [insert("Run", run), opened], now);
  },
});
