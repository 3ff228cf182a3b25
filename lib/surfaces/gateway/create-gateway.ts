import type { IncomingHttpHeaders } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import { SECOND } from "@/lib/contract/duration";
import { type Failure, failure, parseInput } from "@/lib/contract/outcome";
import { id } from "@/lib/contract/text";
import { quoteCall } from "@/lib/domain/budgets/quote-call";
import { refuseCall } from "@/lib/domain/budgets/refuse-spend";
import { reserveCall } from "@/lib/domain/budgets/reserve-spend";
import { CALL_LEASE } from "@/lib/domain/budgets/settle-spend";
import { UNREADABLE } from "@/lib/domain/connectors/open-endpoint";
import { type AgentActor, authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import { denyChannelKey } from "@/lib/domain/inbound/channels/authenticate-channel";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { log } from "@/lib/platform/log";
import { readBytes } from "@/lib/platform/read-bytes";
import { tryUnseal } from "@/lib/platform/vault";
import { createReach } from "./reach-provider";
import { findFormat, readCall } from "./read-call";
import { refusal } from "./refusal";
import { relayCall } from "./relay-call";

type Env = { Bindings: HttpBindings; Variables: { agent: AgentActor } };

const utf8 = new TextDecoder();

/** `/gateway/<provider>/…`: a provider's own API, behind the budgets. */
export function createGateway(app: Installation): Hono<Env> {
  const gateway = new Hono<Env>();
  const reach = createReach();

  gateway.use(async (c, next) => {
    const agent = await authenticate(app, c.env.incoming.headers);
    if ("ok" in agent) return refusal(agent);
    c.set("agent", agent);
    return next();
  });

  gateway.all("/:name{[\\w-]+}/:path{.+}", async (c) => {
    const { name, path } = c.req.param();
    const { headers } = c.env.incoming;
    const provider = await app.memo.get("provider", name, () => app.read().one("Provider", { name }));
    if (!provider)
      return refusal(
        failure(
          "not_found",
          `No model provider is called ${name}. The owner adds them under Connections, Models.`,
        ),
      );
    const format = findFormat(provider, c.req.method, path);
    if (!format.ok) return refusal(format);
    const run = parseInput(id.optional(), headers["countersign-run"]);
    if (!run.ok) return refusal(failure("invalid", `Countersign-Run: ${run.message}`));
    const body = await readBytes(c.env.incoming);
    if (!body.ok) return refusal(body);
    const read = readCall(provider, format.value, utf8.decode(body.value));
    if (!read.ok) return refusal(read);
    const key = tryUnseal(app.secrets, provider.key);
    if (key === undefined) return refusal(failure("internal", `${name} cannot be called. ${UNREADABLE}`));

    const call = { ...read.value, longContext: String(headers["anthropic-beta"]).includes("context-1m") };
    const quote = await quoteCall(call, app.clock.now());
    if (!quote.ok) {
      await perform(app, refuseCall, c.var.agent, {
        purpose: call.model,
        runId: run.value ?? null,
        reason: quote.message,
      });
      return refusal(quote);
    }
    const spend = await perform(app, reserveCall, c.var.agent, {
      amount: quote.value.worst,
      provider: name,
      purpose: call.model,
      runId: run.value,
      holdSeconds: CALL_LEASE / SECOND,
    });
    if (!spend.ok) return refusal(spend);

    const response = c.env.outgoing.setHeader("countersign-reservation", spend.value.id);
    const outbound = {
      provider,
      key,
      path,
      query: new URL(c.req.url).searchParams,
      headers,
      text: quote.value.text,
    };
    const relay = { id: spend.value.id, call, quote: quote.value, outbound, response };
    return (await relayCall(app, reach, relay)) ?? RESPONSE_ALREADY_SENT;
  });

  gateway.onError((err) => {
    log.error({ err }, "A model call failed");
    return refusal(failure("internal", "Countersign could not do this. Its log says why."));
  });
  return gateway;
}

/** Anthropic's client sends both headers when its environment holds a token too, so either will do. */
async function authenticate(app: Installation, headers: IncomingHttpHeaders): Promise<AgentActor | Failure> {
  for (const key of [headers["x-api-key"], headers.authorization?.replace(/^Bearer +/i, "")]) {
    const known =
      typeof key === "string" && ((await authenticateAgent(app, key)) ?? (await denyChannelKey(app, key)));
    if (known) return known;
  }
  return failure("unauthenticated", "Send an agent's key as Authorization: Bearer or x-api-key.");
}
