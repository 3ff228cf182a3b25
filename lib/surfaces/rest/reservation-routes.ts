import { Hono } from "hono";
import { failure } from "@/lib/contract/outcome";
import { reserveSpend } from "@/lib/domain/budgets/reserve-spend";
import { settleSpend } from "@/lib/domain/budgets/settle-spend";
import { NO_SUCH_RESERVATION, viewReservation } from "@/lib/domain/budgets/spend";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import type { AgentEnv } from "./agent-context";
import { answer, json, problem } from "./problem";
import { readInput } from "./read-body";

export function reservationRoutes(app: Installation): Hono<AgentEnv> {
  const routes = new Hono<AgentEnv>();

  routes.post("/", async ({ env, var: { agent } }) => {
    const added = { idempotencyKey: env.incoming.headers["idempotency-key"] };
    return answer(
      await perform(app, reserveSpend, agent, await readInput(env.incoming, added)),
      viewReservation,
      201,
    );
  });

  routes.get("/:id{\\w+}", async (c) => {
    const spend = await app.read().one("Spend", { id: c.req.param("id") });
    if (spend?.agentId !== c.var.agent.id) return problem(failure("not_found", NO_SUCH_RESERVATION));
    return json(viewReservation(spend));
  });

  routes.post("/:id/settle", async (c) => {
    const added = { id: c.req.param("id") };
    return answer(
      await perform(app, settleSpend, c.var.agent, await readInput(c.env.incoming, added)),
      viewReservation,
    );
  });
  return routes;
}
