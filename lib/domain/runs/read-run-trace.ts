import type { RunStep } from "@/lib/contract/run";
import { readRunSpending, type RunSpending } from "../budgets/read-run-spending";
import type { Installation } from "../installation";
import { proveEntries } from "../ledger/prove";
import { entriesAt } from "../ledger/select-entries";
import { tellWithNotes, type Annotated } from "../ledger/tell-visible";
import { readRun, type Run, runKey } from "./run";

/** A step's own fields are missing once they have been erased. */
export type TracedStep = Partial<RunStep> & { entry: Annotated; number: number; fault: string | undefined };

export type RunTrace = {
  title: string;
  agentName: string;
  /** Nothing for a run that drafts only name. */
  run: Run | undefined;
  steps: TracedStep[];
  draftIds: string[];
  spending: RunSpending | undefined;
  /** The next page, while the steps, the drafts or the calls go on. */
  next: number | undefined;
};

const PAGE = { steps: 25, drafts: 3 };

/** For the owner and auditors only: a run's steps can speak of drafts in any scope. */
export async function readRunTrace(
  app: Installation,
  { agentId, runId, page }: { agentId: string; runId: string; page: number },
): Promise<RunTrace | undefined> {
  const read = app.read();
  const [agent, run, spending, drafts, found] = await Promise.all([
    read.one("Agent", { id: agentId }),
    readRun(read, agentId, runId),
    readRunSpending(app, { agentId, runId, page }),
    // Sorted by an expression, so that the index on runId finds them and not a walk through every draft.
    app.db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Draft" WHERE "runId" = ${runId} AND "agentId" = ${agentId}
      ORDER BY id || '' OFFSET ${page * PAGE.drafts} LIMIT ${PAGE.drafts + 1}`,
    app.db.$queryRaw<{ id: number }[]>`
      SELECT id FROM "Entry" WHERE type IN ('run.opened', 'run.step')
      AND leaf_fact(leaf, 'run') = ${runKey(agentId, runId)}`,
  ]);
  if (!agent || (!run && !spending && drafts.length === 0)) return undefined;
  const [opening, ...all] = found.map(({ id }) => id).sort((a, b) => a - b);
  const wanted =
    opening === undefined ? [] : [opening, ...all.slice(page * PAGE.steps, (page + 1) * PAGE.steps)];
  const [opened, ...steps] = (await entriesAt(app.pool, wanted)).reverse();
  const [{ told }, { proofs }] = await Promise.all([tellWithNotes(app, steps), proveEntries(app, steps)]);
  return {
    title: typeof opened?.data.name === "string" ? opened.data.name : runId,
    agentName: agent.name,
    run,
    steps: steps.map(({ data, facts }, i) => ({
      ...(data as Partial<RunStep>),
      kind: facts.kind as RunStep["kind"],
      number: Number(facts.step),
      entry: told[i]!,
      fault: proofs[i]!.fault,
    })),
    draftIds: drafts.slice(0, PAGE.drafts).map(({ id }) => id),
    spending,
    next:
      spending?.more || drafts.length > PAGE.drafts || all.length > (page + 1) * PAGE.steps
        ? page + 1
        : undefined,
  };
}
