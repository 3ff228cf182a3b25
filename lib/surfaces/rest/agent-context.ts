import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { failure } from "@/lib/contract/outcome";
import { type AgentActor, authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import { denyChannelKey } from "@/lib/domain/inbound/channels/authenticate-channel";
import type { Installation } from "@/lib/domain/installation";
import { problem } from "./problem";

export type AgentEnv = { Bindings: HttpBindings; Variables: { agent: AgentActor } };

export function bearerKey(authorization: string | undefined): string | undefined {
  return /^Bearer +(\S+) *$/i.exec(authorization ?? "")?.[1];
}

/** Checks the key before any of the body is read. */
export function requireAgent(app: Installation): MiddlewareHandler<AgentEnv> {
  return async (c, next) => {
    const key = bearerKey(c.env.incoming.headers.authorization);
    const agent = key && (await authenticateAgent(app, key));
    if (!agent) {
      return problem(
        (await denyChannelKey(app, key)) ??
          failure("unauthenticated", key ? "This key is not valid." : "Send Authorization: Bearer <key>."),
      );
    }
    c.set("agent", agent);
    return next();
  };
}
