import type { RequestListener } from "node:http";
import { BUSY } from "@/lib/contract/outcome";
import type { Installation } from "@/lib/domain/installation";
import { type Handler, limitIntake, turnAway } from "./intake";
import type { Metrics } from "./metrics";
import { paceRequests } from "./pace";

/** These go straight to Hono, which answers many times faster than a route of Next's. */
const API_PATHS = /^\/(?:api\/v1|(gateway|mcp)|\.well-known)(?=[/?]|$)/;
/** People's pages share the connections, and would wait behind every query in this line. */
export const MOST_QUERIES_WAITING = 1024;

type Parts = { api: Handler; pages: Handler; metrics?: Metrics };

/** Agents and people each have their own room, and under load it is agents who are asked to wait. */
export function routeRequests({ pool }: Installation, { api, pages, metrics }: Parts): RequestListener {
  const [forAgents, forPeople] = [limitIntake(api), limitIntake(pages)];
  const inTurn = paceRequests((request, response) => {
    if (pool.waitingCount >= MOST_QUERIES_WAITING) turnAway(response, BUSY);
    else void forAgents(request, response);
  });
  return (request, response) => {
    const match = API_PATHS.exec(request.url ?? "");
    metrics?.observe(match ? (match[1] ?? "api") : "pages", response);
    if (match) inTurn(request, response);
    else void forPeople(request, response);
  };
}
