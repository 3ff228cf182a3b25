import { WORD_NEEDED } from "../dispatch-word";
import { hearPrompt, lacksWord, WORD_FILE } from "./hear-word";
import type { HookEvent } from "./hook-event";
import { type Environment, HookFolder, noteName } from "./hook-folder";
import { judgeTool } from "./judge-tool";
import { ProtectedPlaces } from "./protected-places";

export type HookRun = {
  env: Environment;
  /** The file that the hook runs from. */
  program: string;
  wordOnly: boolean;
  until: number;
  onDraft: (denial: string) => void;
};

const ALWAYS_DENIED = {
  "protected place":
    "Countersign's data and the settings of this hook are closed to agents, whoever approves. Do not try another way.",
  "wide search": "This search would read Countersign's keys. Search a narrower folder.",
  "own command": "Agents may not run the countersign command, whoever approves. Ask the person to run it.",
};

export const AFTER_A_TOOL = ["PostToolUse", "PostToolUseFailure", "PermissionDenied"];

/** Why the event's tool call is denied, or nothing when the hook has no objection. */
export async function answerEvent(event: HookEvent, run: HookRun): Promise<string | undefined> {
  const folder = new HookFolder(run.env);
  if (event.name === "PreToolUse") return beforeTool(event, run, folder);
  if (event.name === "UserPromptSubmit") hearPrompt(event, folder);
  if (AFTER_A_TOOL.includes(event.name)) await afterTool(event, run, folder);
  return undefined;
}

async function beforeTool(event: HookEvent, run: HookRun, folder: HookFolder): Promise<string | undefined> {
  const judgement = judgeTool(event, new ProtectedPlaces(run.env, event.cwd, run.program));
  if (judgement === "leave") return undefined;
  if (judgement !== "gate") return ALWAYS_DENIED[judgement];
  if (lacksWord(event, folder)) return WORD_NEEDED;
  if (run.wordOnly) {
    return folder.read(WORD_FILE)
      ? undefined
      : "No dispatch word is set. Ask the person to run: countersign hook word";
  }
  const { askServer } = await import("./ask-server");
  return askServer(event, { ...run, folder });
}

async function afterTool(event: HookEvent, { env }: HookRun, folder: HookFolder): Promise<void> {
  const note = noteName("running", event.toolUseId);
  const draftId = folder.read(note);
  if (!draftId) return;
  const { reportOutcome } = await import("./ask-server");
  await reportOutcome(event, draftId, env, folder);
  folder.remove(note);
}
