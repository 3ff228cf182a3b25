import { isRecord } from "@/lib/contract/json";

/** The fields of Claude Code's hook input that the hook uses. */
export type HookEvent = {
  name: string;
  sessionId: string;
  promptId: string;
  cwd: string;
  tool: string;
  toolUseId: string;
  input: Record<string, unknown>;
  /** Everything the host sent, for the fields of one kind of event. */
  all: Record<string, unknown>;
};

export function readHookEvent(json: string): HookEvent {
  const all: unknown = JSON.parse(json);
  if (!isRecord(all)) throw new Error("The hook's input is not a JSON object.");
  const text = (field: string): string => (typeof all[field] === "string" ? all[field] : "");
  const name = text("hook_event_name") || "PreToolUse";
  if (name === "PreToolUse" && (!text("tool_name") || !isRecord(all.tool_input))) {
    throw new Error("The hook's input has no tool_name or no tool_input.");
  }
  return {
    name,
    sessionId: text("session_id"),
    promptId: text("prompt_id"),
    cwd: text("cwd") || process.cwd(),
    tool: text("tool_name"),
    toolUseId: text("tool_use_id"),
    input: isRecord(all.tool_input) ? all.tool_input : {},
    all,
  };
}
