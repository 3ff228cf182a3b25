import { z } from "zod";
import { jsonObject } from "./payload";
import { id, line, prose } from "./text";

export const STEP_KINDS = ["prompt", "source", "score", "tool", "note"] as const;

export const MOST_STEPS = 1000;

export const runOpening = z.strictObject({
  id: id.optional().describe("The runId that its drafts carry. One is made if none is given"),
  title: line(200).optional(),
  stopOnDecision: z
    .boolean()
    .default(false)
    .describe("Close the run once a person approves or rejects one of its drafts"),
});

/** One step of a run. It is the agent's own account: nothing in it is checked. */
export const runStep = z.strictObject({
  kind: z.enum(STEP_KINDS),
  name: line(200).describe("The prompt, source, thing scored or tool"),
  version: line(200).optional(),
  text: prose(200_000).optional().describe("The prompt's text, or what was read"),
  score: z.number().optional(),
  reason: prose(5000).optional(),
  input: jsonObject.optional(),
  result: jsonObject.optional(),
});
export type RunStep = z.infer<typeof runStep>;

export const runView = z.strictObject({
  id: z.string(),
  url: z.string().describe("The run's trace, for the owner and auditors"),
  stopOnDecision: z.boolean(),
  steps: z.int(),
  openedAt: z.iso.datetime(),
  closedAt: z.iso.datetime().nullable().describe("From then on it can submit and spend nothing"),
});
export type RunView = z.infer<typeof runView>;
