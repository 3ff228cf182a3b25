import { expect } from "vitest";
import { Countersign } from "@/lib/client/countersign";
import { must } from "@/lib/contract/outcome";
import { perform } from "@/lib/domain/record/perform";
import { editDraft } from "@/lib/domain/signature/edit-draft";
import { rejectDraft } from "@/lib/domain/signature/reject-draft";
import { requestEvidence } from "@/lib/domain/signature/request-evidence";
import { serveApi } from "./api";
import { createWorld, shown } from "./world";

export type AgentWorld = Awaited<ReturnType<typeof createAgentWorld>>;

/** The test company behind a real API, with a client for its agent "desk" and an owner who decides. */
export async function createAgentWorld(options?: Parameters<typeof createWorld>[0]) {
  const world = await createWorld(options);
  const url = await serveApi(world.app);
  const key = world.keys.desk!;

  /** The drafts in the inbox, oldest first, once there are that many. */
  async function waiting(count = 1) {
    const find = () => world.app.db.draft.findMany({ where: { state: "waiting" }, orderBy: { id: "asc" } });
    await expect.poll(find, { interval: 10 }).toHaveLength(count);
    return Promise.all((await find()).map(({ id }) => world.draft(id)));
  }
  const theOne = async () => (await waiting())[0]!;

  return {
    ...world,
    url,
    env: { COUNTERSIGN_URL: url, COUNTERSIGN_KEY: key },
    countersign: new Countersign({ url, key }),
    waiting,
    states: async () =>
      (await world.app.db.draft.findMany({ orderBy: { id: "asc" } })).map(({ state }) => state),
    async approveNext() {
      const draft = await theOne();
      must(await world.approve(draft));
      return draft.id;
    },
    /** Changes a tool call's first argument, and approves the result. */
    async editNext(value: string) {
      const edit = { ...shown(await theOne()), changes: { value0: value } };
      must(await perform(world.app, editDraft, world.as("odile"), edit));
      must(await world.approve(await theOne()));
    },
    async returnNext(words: string) {
      must(await perform(world.app, requestEvidence, world.as("odile"), { ...shown(await theOne()), words }));
    },
    async rejectNext(words: string) {
      must(await perform(world.app, rejectDraft, world.as("odile"), { ...shown(await theOne()), words }));
    },
  };
}
