import { Hono } from "hono";
import { LIMITS } from "@/lib/contract/limits";
import { failure, parseInput } from "@/lib/contract/outcome";
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { reportDraft } from "@/lib/domain/dispatch/report-draft";
import { awaitDraft } from "@/lib/domain/drafts/await-draft";
import { cancelDraft } from "@/lib/domain/drafts/cancel-draft";
import { checkDraft } from "@/lib/domain/drafts/check-draft";
import { draftListQuery, listAgentDrafts } from "@/lib/domain/drafts/list-agent-drafts";
import type { Current } from "@/lib/domain/drafts/move-draft";
import { reviseDraft } from "@/lib/domain/drafts/revise-draft";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import { viewDraft } from "@/lib/domain/drafts/view-draft";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import type { AnyVerb } from "@/lib/domain/record/verb";
import { approveDraft } from "@/lib/domain/signature/approve-draft";
import { rejectDraft } from "@/lib/domain/signature/reject-draft";
import type { AgentEnv } from "./agent-context";
import { answer, json, problem } from "./problem";
import { readInput } from "./read-body";

/** Approving and rejecting are listed so that an agent that tries them is denied on the Record. */
const VERBS_ON_A_DRAFT: Record<string, AnyVerb<Current>> = {
  revisions: reviseDraft,
  cancel: cancelDraft,
  claim: claimDraft,
  report: reportDraft,
  approve: approveDraft,
  reject: rejectDraft,
};

const DRAFT = "/:id{\\w+}";

/** `stopping` ends every wait, so that a shutdown is not held up by agents that are only listening. */
export function draftRoutes(app: Installation, stopping: AbortSignal): Hono<AgentEnv> {
  const routes = new Hono<AgentEnv>();
  const view = (current: Current): unknown => viewDraft(app, current);

  routes.post("/", async (c) => {
    const { incoming } = c.env;
    const idempotencyKey = incoming.headers["idempotency-key"];
    return answer(
      await perform(app, submitDraft, c.get("agent"), await readInput(incoming, { idempotencyKey })),
      view,
      201,
    );
  });

  // As a path of its own beside the ids, /check would put the whole API on Hono's slower router.
  routes.post(DRAFT, async (c) => {
    if (c.req.param("id") !== "check") return c.notFound();
    return answer(
      await perform(app, checkDraft, c.var.agent, await readInput(c.env.incoming)),
      (check) => check,
    );
  });

  routes.get("/", async (c) => {
    const query = parseInput(draftListQuery, c.req.query());
    return query.ok ? json(await listAgentDrafts(app, c.var.agent.id, query.value)) : problem(query);
  });

  routes.get(DRAFT, async (c) => {
    const seconds = Number(c.req.query("wait") ?? 0);
    if (!(seconds >= 0)) return problem(failure("invalid", "wait: Give a number of seconds."));
    const wait = { seconds: Math.min(seconds, LIMITS.waitSeconds), signals: [stopping, c.req.raw.signal] };
    return answer(await awaitDraft(app, c.var.agent, c.req.param("id"), wait), (draft) => draft);
  });

  for (const [path, verb] of Object.entries(VERBS_ON_A_DRAFT)) {
    routes.post(`${DRAFT}/${path}`, async (c) => {
      const input = await readInput(c.env.incoming, { draftId: c.req.param("id") });
      return answer(await perform(app, verb, c.get("agent"), input), view);
    });
  }
  return routes;
}
