import type { HookEvent } from "./hook-event";
import { judgeCommand, type Judgement } from "./judge-command";
import type { ProtectedPlaces } from "./protected-places";

const READS_FILES = new Set(["Read", "Glob", "Grep", "LS", "NotebookRead"]);
const EDITS_FILES = new Set(["Write", "Edit", "MultiEdit", "NotebookEdit"]);

/** Claude Code's own book-keeping. A subagent's tool calls come through the hook themselves. */
const STAYS_INSIDE = new Set([
  "Agent",
  "AskUserQuestion",
  "BashOutput",
  "EnterPlanMode",
  "ExitPlanMode",
  "KillShell",
  "Task",
  "TaskCreate",
  "TaskGet",
  "TaskList",
  "TaskOutput",
  "TaskStop",
  "TaskUpdate",
  "TodoWrite",
  "ToolSearch",
  "WebSearch",
]);

const MOST_TEXTS = 500;

/** Whether a tool call is left alone, needs a clearance, or is denied whoever approves. */
export function judgeTool({ tool, input, cwd }: HookEvent, places: ProtectedPlaces): Judgement {
  if (STAYS_INSIDE.has(tool)) return input.isolation === "remote" ? "gate" : "leave";
  if (READS_FILES.has(tool) || EDITS_FILES.has(tool)) {
    const paths = textsIn([
      input.file_path,
      input.notebook_path,
      input.path,
      tool === "Glob" && input.pattern,
    ]);
    if (paths.some((path) => places.covers(path))) return "protected place";
    if (tool === "Grep" && places.holdsSecrets(paths[0] ?? ".")) return "wide search";
    return EDITS_FILES.has(tool) && paths.some((path) => places.steersPrograms(path)) ? "gate" : "leave";
  }
  const command = typeof input.command === "string" ? judgeCommand(input.command, cwd, places) : "gate";
  if (tool === "Bash") return command;
  if (command !== "leave" && command !== "gate") return command;
  const texts = textsIn(input).slice(0, MOST_TEXTS);
  return texts.some((text) => places.covers(text)) ? "protected place" : "gate";
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
