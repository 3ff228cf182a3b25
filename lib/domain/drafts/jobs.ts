import { type Job, job } from "../record/effects";

/** Runs the Door again over every open draft. Any change to the Directory or the Register queues it. */
export const REASSESS: Job = job("reassess", {}, { key: "reassess" });

export function dispatchJob(draftId: string, runAt: Date): Job {
  return job("dispatch", { draftId }, { runAt, key: `dispatch ${draftId}` });
}
