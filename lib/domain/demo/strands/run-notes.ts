// An agent accounts for a run, and the owner later corrects that account.
import type { RunStep } from "@/lib/contract/run";
import { addNote } from "../../ledger/add-note";
import { openRun } from "../../runs/open-run";
import { recordStep } from "../../runs/record-step";
import { type Scene, workdaysAgo } from "../scene";

const runId = "morning-round-209";

const STEPS: RunStep[] = [
  {
    kind: "prompt",
    name: "Morning round",
    version: "4",
    text: "Compare stock with open orders. Book a roast if it falls short, and tell Dev.",
  },
  { kind: "tool", name: "list_orders", input: { status: "open" }, result: { orders: 14, kilos: 52 } },
  { kind: "score", name: "Risk of running out", score: 0.8, reason: "Open orders are twice last week's." },
];

export const RUN_NOTES: Scene[] = [
  workdaysAgo(2, "08:05", async (stage) => {
    await stage.does("orders", openRun, { id: runId, title: "Morning round" });
    for (const step of STEPS) await stage.does("orders", recordStep, { ...step, runId });
  }),
  workdaysAgo(2, "16:40", async (stage) => {
    const score = await stage.app.db.entry.findFirstOrThrow({
      where: { type: "run.step" },
      orderBy: { id: "desc" },
    });
    const words = "Last week had a bank holiday, so orders have not really doubled.";
    await stage.does("imogen", addNote, { about: score.id, kind: "correction", words });
  }),
];
