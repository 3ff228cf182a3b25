import { Hono } from "hono";
import { failure } from "@/lib/contract/outcome";
import type { Installation } from "@/lib/domain/installation";
import { log } from "@/lib/platform/log";
import { createGateway } from "@/lib/surfaces/gateway/create-gateway";
import { createMcp } from "@/lib/surfaces/mcp/create-mcp";
import { type AgentEnv, requireAgent } from "./agent-context";
import { draftRoutes } from "./draft-routes";
import { inboundRoutes, messageRoutes } from "./inbound-routes";
import { Declined, problem } from "./problem";
import { referenceRoutes } from "./reference-routes";
import { reservationRoutes } from "./reservation-routes";
import { resourceRoutes } from "./resource-routes";
import { runRoutes } from "./run-routes";

/** The agents' API. */
export function createApi(app: Installation, stopping: AbortSignal): Hono<AgentEnv> {
  const api = new Hono<AgentEnv>();

  api.route("/", createMcp(app, stopping));
  api.route("/gateway", createGateway(app));
  api.route("/api/v1", referenceRoutes(app.settings));
  api.route("/api/v1/inbound", inboundRoutes(app));

  api.use("/api/v1/*", requireAgent(app));
  api.route("/api/v1/drafts", draftRoutes(app, stopping));
  api.route("/api/v1/reservations", reservationRoutes(app));
  api.route("/api/v1/messages", messageRoutes(app, stopping));
  api.route("/api/v1/resources", resourceRoutes(app));
  api.route("/api/v1/runs", runRoutes(app));

  api.notFound((c) => problem(failure("not_found", `There is no ${c.req.method} call at this address.`)));
  api.onError((err) => {
    if (err instanceof Declined) return problem(err.failure);
    log.error({ err }, "A request failed");
    return problem(failure("internal", "Countersign could not do this. Its log says why."));
  });
  return api;
}
