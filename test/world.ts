import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Proposal } from "@/lib/contract/draft";
import type { Leaf } from "@/lib/contract/entries/catalogue";
import { must } from "@/lib/contract/outcome";
import { authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import { type Actor, OPERATOR } from "@/lib/domain/directory/caller";
import { setUpCompany } from "@/lib/domain/directory/set-up-company";
import { dispatchDue } from "@/lib/domain/dispatch/dispatch-draft";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import { expireOverdue, reassessOpen } from "@/lib/domain/drafts/sweeps";
import { openInstallation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { existing } from "@/lib/domain/record/read";
import type { Row } from "@/lib/domain/record/rows";
import { approveDraft } from "@/lib/domain/signature/approve-draft";
import { valueToType } from "@/lib/domain/signature/risky-value";
import { manualClock } from "@/lib/platform/clock";
import { readSettings } from "@/lib/platform/settings";
import { type CompanyInput, testCompany } from "./company";
import { createTestDatabase } from "./database";

/** A Wednesday, at ten in the morning in London. */
export const START = new Date("2027-01-13T10:00:00Z");

type Options = { company?: Partial<CompanyInput>; smtpUrl?: string; start?: Date };

export type World = Awaited<ReturnType<typeof createWorld>>;

/** What a decision's page would have shown. */
export function shown({ id, revision, payloadHash }: Pick<Row<"Draft">, "id" | "revision" | "payloadHash">) {
  return { draftId: id, revision, payloadHash };
}

/** An installation with no company yet, on its own real database and a manual clock, until the test ends. */
export async function createEmptyWorld({ smtpUrl, start = START }: Options = {}) {
  const database = await createTestDatabase();
  const dataDir = await mkdtemp(join(tmpdir(), "countersign-"));
  const settings = readSettings({ COUNTERSIGN_DATA: dataDir, DATABASE_URL: database.url, SMTP_URL: smtpUrl });
  const clock = manualClock(start);
  const apps = [await openInstallation(settings, clock)];
  onTestFinished(async () => {
    await Promise.all(apps.map((app) => app.close()));
    await Promise.all([database.drop(), rm(dataDir, { recursive: true, force: true })]);
  });
  /** A second process, as far as the database can tell. */
  async function openAnother() {
    apps.push(await openInstallation(settings, clock));
    return apps.at(-1)!;
  }
  return { app: apps[0]!, clock, url: database.url, openAnother };
}

/** The test company, with no server or worker: call `catchUp` for what the worker would do. */
export async function createWorld(options: Options = {}) {
  const empty = await createEmptyWorld(options);
  const { app, clock } = empty;
  const { keys } = must(await perform(app, setUpCompany, OPERATOR, testCompany(options.company)));
  const agents: Record<string, Actor> = {};
  for (const [name, key] of Object.entries(keys)) agents[name] = (await authenticateAgent(app, key))!;
  const ids = new Map(
    (await app.db.identity.findMany()).map(({ id, personId }) => [id.split("@")[0], personId]),
  );

  /** A person who has just signed in, or an agent. */
  function as(name: string): Actor {
    const id = ids.get(name);
    if (id) return { type: "person", id, signedInAt: clock.now() };
    if (!agents[name]) throw new Error(`The test company has nobody called ${name}`);
    return agents[name];
  }

  return {
    ...empty,
    keys,
    as,
    draft: (id: string) => existing(app.read(), "Draft", id),
    async submit(payload: Proposal["payload"], beside: Omit<Proposal, "payload"> = {}, agent = "desk") {
      return must(await perform(app, submitDraft, as(agent), { payload, ...beside })).draft;
    },
    /** Types the risky value too, where the draft has one. */
    async approve(draft: Row<"Draft">, name = "odile") {
      const typed = await valueToType(app.read(), draft.id);
      return perform(app, approveDraft, as(name), { ...shown(draft), typed });
    },
    /** Re-evaluates, expires and dispatches whatever is due by the clock. */
    async catchUp() {
      await reassessOpen(app);
      await expireOverdue(app);
      await dispatchDue(app);
    },
    async leaves(where: { draftId?: string; type?: string } = {}) {
      const entries = await app.db.entry.findMany({ where, orderBy: { id: "asc" } });
      return entries.map(({ leaf }) => JSON.parse(Buffer.from(leaf).toString()) as Leaf);
    },
  };
}
