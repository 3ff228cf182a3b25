import { text } from "node:stream/consumers";
import { messageOf } from "@/lib/contract/wording";
import { answerEvent } from "./answer-event";
import { readHookEvent } from "./hook-event";

export type HookOptions = { waitSeconds: number; wordOnly: boolean };

/** How long past its wait the hook may take before it denies, whatever it is doing. */
export const GRACE_SECONDS = 5;

/**
 * Answers one event from Claude Code, then ends the process. The host runs the tool when a hook
 * crashes or is late, so every such path ends in a denial. It never answers "allow", which would
 * skip the host's own permission prompt.
 */
export async function runHook({ waitSeconds, wordOnly }: HookOptions, program: string): Promise<void> {
  let eventName = "PreToolUse";
  let ifLate = "";
  let answered = false;

  function answer(denial: string | undefined): void {
    if (answered) return;
    answered = true;
    if (denial === undefined) process.exit(0);
    if (eventName !== "PreToolUse") {
      // A prompt that could not end the last one's dispatch word is blocked. After a tool it is too late to block.
      process.exitCode = eventName === "UserPromptSubmit" ? 2 : 1;
      process.stderr.write(`${denial}\n`, () => process.exit());
      return;
    }
    const hookSpecificOutput = {
      hookEventName: eventName,
      permissionDecision: "deny",
      permissionDecisionReason: denial,
    };
    process.stdout.write(`${JSON.stringify({ hookSpecificOutput })}\n`, (error) =>
      process.exit(error ? 2 : 0),
    );
  }

  const fail = (error: unknown): void => answer(`The Countersign hook failed. ${messageOf(error)}`);
  const late = (): void => answer(`Countersign did not answer in time. ${ifLate}`.trim());
  process.on("uncaughtException", fail).on("SIGTERM", late).on("SIGINT", late);
  setTimeout(late, (waitSeconds + GRACE_SECONDS) * 1000);

  const until = Date.now() + waitSeconds * 1000;
  try {
    const event = readHookEvent(await text(process.stdin));
    eventName = event.name;
    const onDraft = (denial: string): void => void (ifLate = denial);
    answer(await answerEvent(event, { env: process.env, program, wordOnly, until, onDraft }));
  } catch (error) {
    fail(error);
  }
}
