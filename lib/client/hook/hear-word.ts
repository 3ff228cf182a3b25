import { DispatchWord } from "../dispatch-word";
import type { HookEvent } from "./hook-event";
import { type HookFolder, noteName } from "./hook-folder";

export const WORD_FILE = "dispatch-word";

/** Every new prompt ends the last one's word. Only a person's own prompt can give it afresh. */
export function hearPrompt(event: HookEvent, folder: HookFolder): void {
  const note = noteName("said", event.sessionId);
  folder.remove(note);
  const hash = folder.read(WORD_FILE);
  const { prompt, source } = event.all;
  if (hash === undefined || typeof prompt !== "string" || !event.sessionId) return;
  // Where the host names no source, what it injects itself is told by its opening tag.
  const byPerson = source === undefined ? !/^\s*</.test(prompt) : source === "user" || source === "sdk";
  if (!byPerson || event.all.agent_id !== undefined) return;
  const word = new DispatchWord(hash);
  word.hear(prompt);
  if (word.said) folder.write(note, `${hash} ${event.promptId}`);
}

/** The prompt's id is compared too, so the word lapses even if the hook missed the next message. */
export function lacksWord(event: HookEvent, folder: HookFolder): boolean {
  const hash = folder.read(WORD_FILE);
  return hash !== undefined && folder.read(noteName("said", event.sessionId)) !== `${hash} ${event.promptId}`;
}
