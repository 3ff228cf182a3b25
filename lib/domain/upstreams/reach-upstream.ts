import { failure, type Outcome } from "@/lib/contract/outcome";
import { storable } from "@/lib/contract/text";
import { hideSecrets } from "@/lib/platform/hide-secrets";
import type { Upstream, withUpstream } from "@/lib/platform/mcp/upstream-session";
import type { Connector } from "../connectors/carrier";
import { openEndpoint } from "../connectors/open-endpoint";
import type { Installation } from "../installation";
import { type SeenTool, seeTools } from "./upstream-tool";

const LISTING_MS = 15_000;

/** The MCP client is large, and most pages and commands never need it. */
export const reachUpstream: typeof withUpstream = async (upstream, timeoutMs, work) =>
  (await import("@/lib/platform/mcp/upstream-session")).withUpstream(upstream, timeoutMs, work);

export function openUpstream(app: Installation, connector: Connector): Upstream | undefined {
  const endpoint = openEndpoint(app, connector);
  return endpoint && { url: endpoint.url, allowPrivate: endpoint.allowPrivate, credential: endpoint.secret };
}

export async function listUpstream(name: string, upstream: Upstream): Promise<Outcome<SeenTool[]>> {
  const reached = await reachUpstream(upstream, LISTING_MS, ({ tools }) => seeTools(name, upstream, tools));
  return reached.outcome === "reached"
    ? { ok: true, value: reached.value }
    : failure("unavailable", toReason(reached.reason, upstream));
}

/** A server can quote its request, and an agent must never learn the credential that way. */
export function hideCredential(text: string, { url, credential }: Upstream): string {
  return hideSecrets(text, [url, credential, ...new URL(url).searchParams.values()]);
}

/** A server's own words, made fit to store and to show. */
export function toReason(text: string, upstream: Upstream): string {
  return storable(hideCredential(text, upstream));
}
