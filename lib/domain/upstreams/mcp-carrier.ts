import type { CallToolResult } from "@modelcontextprotocol/client";
import type { Upstream } from "@/lib/platform/mcp/upstream-session";
import type { Carrier, Connector, Delivery } from "../connectors/carrier";
import { UNREADABLE } from "../connectors/open-endpoint";
import { SYSTEM } from "../directory/caller";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { readRegister } from "../register/current-register";
import { hideCredential, openUpstream, reachUpstream, toReason } from "./reach-upstream";
import { refreshUpstream } from "./refresh-upstream";
import { offeredName, seeTool } from "./upstream-tool";

const CHANGED: Delivery = {
  outcome: "refused",
  reason: "Its server has changed or withdrawn the tool since this call was made, so it was not called.",
};

/** MCP has no idempotency key and no look-up, so a call whose answer is lost is never made again. */
export const mcpCarrier: Carrier = {
  async deliver(app, connector, { payload, revision, timeoutMs }) {
    const upstream = openUpstream(app, connector);
    if (!upstream) return { outcome: "unsent", reason: UNREADABLE };
    if (payload.kind !== "tool")
      return { outcome: "refused", reason: "An MCP server carries out only tool calls." };
    const read = app.read();
    const known = await read.one("UpstreamTool", { id: payload.name });
    if (!known || known.changedAt > revision.createdAt) return CHANGED;
    const action = (await readRegister(read)).actions.find(({ name }) => name === payload.name);

    const reached = await reachUpstream(upstream, timeoutMs, async (session) => {
      const tool = session.tools.find(({ name }) => offeredName(connector.name, name) === payload.name);
      if (!tool || seeTool(connector.name, upstream, tool).digest !== known.digest) return undefined;
      return session.call(tool, payload.arguments);
    });
    const answer = reached.outcome === "reached" ? reached.value : reached;
    if (!answer) {
      await perform(app, refreshUpstream, SYSTEM, { name: connector.name });
      return CHANGED;
    }
    if (answer.outcome === "answered") return toDelivery(app, connector, upstream, answer.result);
    // A read is wanted now or not at all, and a lost one leaves a person nothing to find out.
    return {
      outcome: action?.effect === "read" ? "refused" : answer.outcome,
      reason: toReason(answer.reason, upstream),
    };
  },

  async test(app, { name, host }) {
    const listed = await perform(app, refreshUpstream, SYSTEM, { name });
    return listed.ok
      ? { passed: true, reason: `${host} listed its tools.` }
      : { passed: false, reason: listed.message };
  },
};

function toDelivery(
  { clock }: Installation,
  { name, host }: Connector,
  upstream: Upstream,
  result: CallToolResult,
): Delivery {
  const { content, structuredContent, isError } = result;
  const words = content.map((part) => (part.type === "text" ? part.text : `(${part.type})`)).join("\n");
  const reply = toReason(words || JSON.stringify(structuredContent ?? null), upstream);
  if (isError) return { outcome: "refused", reason: `The tool answered with an error: ${reply}` };
  const whole = hideCredential(JSON.stringify({ content, structuredContent }), upstream);
  const receipt = { at: clock.now().toISOString(), via: `${name} at ${host}`, reply, result: whole };
  return { outcome: "sent", reason: `The MCP server ${name} carried it out.`, receipt };
}
