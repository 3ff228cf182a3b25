import { type AgentActor, authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import { denyChannelKey } from "@/lib/domain/inbound/channels/authenticate-channel";
import type { Installation } from "@/lib/domain/installation";

export const MCP_PATH = "/mcp";
export const METADATA_PATH = `/.well-known/oauth-protected-resource${MCP_PATH}`;

const STATUSES = { invalid_request: 400, invalid_token: 401, insufficient_scope: 403 };

/** RFC 6750's answer. With no `error`, no credentials were offered at all. */
export function challenge(
  app: Installation,
  error: keyof typeof STATUSES | undefined,
  description: string,
): Response {
  const metadata = `resource_metadata="${app.settings.appUrl}${METADATA_PATH}"`;
  return Response.json(
    { error: error ?? "unauthorized", error_description: description },
    {
      status: error ? STATUSES[error] : 401,
      headers: { "www-authenticate": error ? `Bearer error="${error}", ${metadata}` : `Bearer ${metadata}` },
    },
  );
}

/** The agent that is calling, or the answer that turns the request away. */
export async function authorise(app: Installation, request: Request): Promise<AgentActor | Response> {
  const origin = request.headers.get("origin");
  if (origin !== null && origin !== app.settings.appUrl) {
    return Response.json(
      { error: "forbidden", error_description: "Another site's page may not call this server." },
      { status: 403 },
    );
  }
  if (new URL(request.url).searchParams.has("access_token")) {
    return challenge(
      app,
      "invalid_request",
      "Send the key in the Authorization header, never in the address.",
    );
  }
  const [scheme = "", key, ...more] = request.headers.get("authorization")?.trim().split(/ +/) ?? [];
  if (scheme.toLowerCase() !== "bearer")
    return challenge(app, undefined, "Send Authorization: Bearer <key>.");
  if (!key || more.length > 0) return challenge(app, "invalid_request", "Send exactly one key after Bearer.");
  const agent = await authenticateAgent(app, key);
  if (agent) return agent;
  const denied = await denyChannelKey(app, key);
  return denied
    ? challenge(app, "insufficient_scope", denied.message)
    : challenge(app, "invalid_token", "This key is not valid.");
}
