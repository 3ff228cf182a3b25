import { MOST_STEPS, runStep } from "@/lib/contract/run";
import { id } from "@/lib/contract/text";
import { decline } from "../record/decision";
import { entry, update } from "../record/effects";
import { defineVerb } from "../record/verb";
import { readRun } from "./run";
import { acceptWithin, readRunAllowance } from "./run-allowance";

export const NO_SUCH_RUN = "This agent has opened no such run.";

/** A closed run still takes steps, so that its agent can account for what it did with a clearance. */
export const recordStep = defineVerb({
  name: "record a step of a run",
  input: runStep.extend({ runId: id }),
  who: ["agent"],

  facts: async (read, { runId }, agent) => ({
    run: await readRun(read, agent.id, runId),
    allowance: await readRunAllowance(read, agent.id),
  }),

  decide({ run, allowance }, step, now) {
    const { runId: _, kind, ...detail } = step;
    if (!run) return decline("not_found", NO_SUCH_RUN);
    if (run.steps >= MOST_STEPS) return decline("too_large", `The limit is ${MOST_STEPS} steps a run.`);
    const steps = run.steps + 1;
    const told = entry("run.step", { facts: { run: run.id, step: steps, kind }, subject: run.id, detail });
    return acceptWithin(allowance, { ...run, steps }, [update("Run", run, { steps }), told], now);
  },
});
