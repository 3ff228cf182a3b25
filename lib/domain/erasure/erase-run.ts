// An agent chooses a run's id and says what its spending is for, so either can quote a draft or name a person.
import { type Effect, update } from "../record/effects";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { erasedRunId, readRun, type Run, runKey } from "../runs/run";

export type RunName = { agentId: string; runId: string };

/** Every row that holds one run's id. */
export type RunRows = {
  key: string;
  run: Run | undefined;
  total: Row<"SpendTotal"> | undefined;
  spends: readonly Row<"Spend">[];
  drafts: readonly Row<"Draft">[];
};

export async function readRunRows(read: Read, { agentId, runId }: RunName): Promise<RunRows> {
  const key = runKey(agentId, runId);
  const drafts = await read.db.draft.findMany({ select: { id: true }, where: { agentId, runId } });
  return {
    key,
    run: await readRun(read, agentId, runId),
    total: await read.one("SpendTotal", { id: key }),
    spends: await read.all("Spend", { agentId, runId }),
    drafts: await Promise.all(drafts.map(({ id }) => existing(read, "Draft", id))),
  };
}

/** The run keeps its key, so its limits still bind, and if it was closed it stays so. */
export function eraseRunId({ key, run, total, spends, drafts }: RunRows): Effect[] {
  const runId = erasedRunId(key);
  return [
    ...(run ? [update("Run", run, { runId })] : []),
    ...(total ? [update("SpendTotal", total, { name: runId })] : []),
    ...spends.map((spend) => update("Spend", spend, { runId })),
    ...drafts.map((draft) => update("Draft", draft, { runId })),
  ];
}

/** The purpose of a call through the gateway is only the name of its model, by which it is totalled. */
export function erasePurposes(spends: readonly Row<"Spend">[]): Effect[] {
  return spends
    .filter(({ provider }) => provider === null)
    .map((spend) => update("Spend", spend, { purpose: "Something that has been erased" }));
}
