import type { IncomingMessage } from "node:http";
import { Hono } from "hono";
import { messageQuery } from "@/lib/contract/inbound";
import { failure, type Outcome, parseInput } from "@/lib/contract/outcome";
import { authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import { authenticateChannel } from "@/lib/domain/inbound/channels/authenticate-channel";
import { listMessages, readMessageFile } from "@/lib/domain/inbound/list-messages";
import { receiveMessage } from "@/lib/domain/inbound/receive-message";
import { takeMail } from "@/lib/domain/inbound/take-mail";
import { takePosted } from "@/lib/domain/inbound/take-posted";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import type { AnyVerb } from "@/lib/domain/record/verb";
import { readBytes } from "@/lib/platform/read-bytes";
import { type AgentEnv, bearerKey } from "./agent-context";
import { answer, Declined, orDecline, problem } from "./problem";
import { readInput } from "./read-body";

/** The only call that takes a channel's key. */
export function inboundRoutes(app: Installation): Hono<AgentEnv> {
  return new Hono<AgentEnv>().post("/", async ({ env: { incoming } }) => {
    const key = bearerKey(incoming.headers.authorization) ?? "";
    const channel = await authenticateChannel(app, key);
    const taken = !channel
      ? await refuseKey(app, key)
      : /^message\/rfc822\b/i.test(incoming.headers["content-type"] ?? "")
        ? await takeMail(app, channel, orDecline(await readBytes(incoming)))
        : await takePosted(app, channel, await readPosted(incoming));
    return answer(taken, () => ({}), 202);
  });
}

/** Mail posted without its type is read as JSON, and the parser's complaint alone would not explain that. */
async function readPosted(incoming: IncomingMessage): Promise<unknown> {
  try {
    return await readInput(incoming);
  } catch (error) {
    if (!(error instanceof Declined) || error.failure.code !== "invalid") throw error;
    throw new Declined(failure("invalid", `${error.message} Raw mail needs Content-Type: message/rfc822.`));
  }
}

/** An agent is put to the verb, so that it is denied on the Record. */
async function refuseKey(app: Installation, key: string): Promise<Outcome<unknown>> {
  const agent = await authenticateAgent(app, key);
  if (agent) return perform(app, receiveMessage as AnyVerb, agent, null);
  return failure("unauthenticated", "Send a channel's key as Authorization: Bearer <key>.");
}

export function messageRoutes(app: Installation, stopping: AbortSignal): Hono<AgentEnv> {
  const routes = new Hono<AgentEnv>();

  routes.get("/", async (c) => {
    const query = parseInput(messageQuery, c.req.query());
    if (!query.ok) return problem(query);
    return answer(
      await listMessages(app, c.var.agent, query.value, [stopping, c.req.raw.signal]),
      (page) => page,
    );
  });

  routes.get("/:id{\\w+}/attachments/:sha256{\\w+}", async (c) => {
    const content = await readMessageFile(app, c.var.agent.id, c.req.param());
    if (!content) return problem(failure("not_found", "This agent has no such attachment."));
    return c.body(content, 200, { "content-type": "application/octet-stream", "cache-control": "no-store" });
  });
  return routes;
}
