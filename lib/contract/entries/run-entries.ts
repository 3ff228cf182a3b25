import { z } from "zod";
import { STEP_KINDS } from "../run";
import { entryType, opaqueId } from "./entry-type";

const run = { run: opaqueId };

export const RUN_ENTRIES = {
  "run.opened": entryType("{actor} opened the run {name}", { ...run, stopOnDecision: z.boolean() }),
  "run.step": entryType("{actor} gave its own account of a {kind} step: {name}", {
    ...run,
    step: z.int(),
    kind: z.enum(STEP_KINDS),
  }),
  "run.closed": entryType("The run behind {draft} was closed, because {actor} had decided", run),
};
