// The tools of upstream servers. A call is a draft like any other, and its result is the draft's receipt.
import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import type { Outcome } from "@/lib/contract/outcome";
import { awaitDraft } from "@/lib/domain/drafts/await-draft";
import { submitOnce } from "@/lib/domain/drafts/submit-once";
import { toolsOfferedTo } from "@/lib/domain/upstreams/list-upstreams";
import { LONGEST_WAIT_SECONDS } from "./draft-tools";
import { tellDraft, tellHistory } from "./tell-model";
import type { Call } from "./tool";

const MAY_WAIT = "This may have to wait for a person. If so, the answer says what to do.";

export async function listGatewayTools({ app, agent }: Call): Promise<Tool[]> {
  return (await toolsOfferedTo(app, agent.id)).map(({ action, description, inputSchema }) => {
    const readOnlyHint = action.effect === "read";
    const told = [description, !readOnlyHint && MAY_WAIT].filter(Boolean).join("\n\n");
    return { name: action.name, description: told, inputSchema, annotations: { readOnlyHint } };
  });
}

export async function callGatewayTool(
  { app, agent, signals }: Call,
  name: string,
  input: Record<string, unknown>,
): Promise<Outcome<CallToolResult>> {
  const submitted = await submitOnce(app, agent, { payload: { kind: "tool", name, arguments: input } });
  if (!submitted.ok) return submitted;
  const { draft, repeated } = submitted.value;
  // The model hears at once that a person is needed, so that it can say so. A retry is there to wait.
  const seconds = draft.state === "waiting" && !repeated ? 0 : LONGEST_WAIT_SECONDS / 2;
  const found = await awaitDraft(app, agent, draft.id, { seconds, signals });
  return found.ok ? { ok: true, value: tellDraft(found.value, tellHistory(submitted.value)) } : found;
}
