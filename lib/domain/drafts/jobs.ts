import { type Job, job } from "../record/effects";

/** Runs the Door again over every open draft. Any change to the Directory or the Register queues it. */
export const REASSESS: Job = job("reassess", {}, { key: "reassess" });

/** A verb cannot alert the owner itself, so it queues this with the entry for the fault. */
export function brokenRuleJob(rule: string): Job {
  return job("broken_rule", { rule }, { key: `broken_rule ${rule}` });
}
