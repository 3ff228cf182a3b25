import type { PersonDecision } from "@/lib/contract/draft";
import type { RunView } from "@/lib/contract/run";
import { sha256Hex } from "@/lib/proof/digest";
import { type Decision, decline, denial } from "../record/decision";
import { type Effect, entry, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";

export type Run = Row<"Run">;

/** No id that an agent gives can hold a line break, so none can pass for an erased one. */
const ERASED = "Erased\n";

/** What stands for a run's id once that has been erased. It leads to the same run. */
export function erasedRunId(key: string): string {
  return ERASED + key;
}

/** How leaves and pages name a run. Two agents that choose the same id have two runs. */
export function runKey(agentId: string, runId: string): string {
  if (runId.startsWith(ERASED)) return runId.slice(ERASED.length);
  return `run_${sha256Hex(`${agentId} ${runId}`).slice(0, 32)}`;
}

/** Nothing for a run that was only named and never opened. */
export async function readRun(
  read: Read,
  agentId: string,
  runId: string | null | undefined,
): Promise<Run | undefined> {
  return runId ? read.one("Run", { id: runKey(agentId, runId) }) : undefined;
}

/** The one check that whatever submits or spends must make. `attempt` completes "tried to …". */
export function declineIfClosed(
  run: Run | undefined,
  attempt: string,
  effects: readonly Effect[] = [],
): Decision<never> | undefined {
  if (!run?.closedAt) return undefined;
  const reason = "This run was closed when a person decided its draft. It can submit and spend nothing more.";
  return decline("wrong_state", reason, [...effects, denial(attempt, reason)]);
}

/** What follows for a draft's run from a person's decision on the draft. */
export function closeOnDecision(run: Run, draftId: string, { type }: PersonDecision, now: Date): Effect[] {
  if (!run.stopOnDecision || run.closedAt || (type !== "approved" && type !== "rejected")) return [];
  return [
    update("Run", run, { closedAt: now }),
    entry("run.closed", { draft: draftId, facts: { run: run.id } }),
  ];
}

export function runPath(agentId: string, runId: string): string {
  return `/record/runs/${agentId}?${new URLSearchParams({ id: runId })}`;
}

export function viewRun(appUrl: string, run: Run): RunView {
  return {
    id: run.runId,
    url: appUrl + runPath(run.agentId, run.runId),
    stopOnDecision: run.stopOnDecision,
    steps: run.steps,
    openedAt: run.openedAt.toISOString(),
    closedAt: run.closedAt?.toISOString() ?? null,
  };
}
