import { z } from "zod";
import { id, prose } from "@/lib/contract/text";
import { readCompany } from "../directory/company";
import { REASSESS } from "../drafts/jobs";
import { accept, type Decision, decline } from "../record/decision";
import { entry, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";

/** Without an agent it is about everything. */
const pauseInput = z.strictObject({ agentId: id.optional(), reason: prose(500).trim().default("") });
type PauseInput = z.infer<typeof pauseInput>;

type Switches = { company: Row<"Company">; agent: Row<"Agent"> | undefined };

async function readSwitches(read: Read, { agentId }: PauseInput): Promise<Switches> {
  const agent = agentId === undefined ? undefined : await read.one("Agent", { id: agentId });
  return { company: await readCompany(read), agent };
}

function turn(
  { company, agent }: Switches,
  { agentId, reason }: PauseInput,
  paused: boolean,
): Decision<null> {
  if (agentId !== undefined && !agent) return decline("not_found", "There is no such agent.");
  if ((agent ?? company).paused === paused) return accept(null);
  const about = { subject: agentId, detail: { what: agent?.name ?? "everything", reason } };
  return accept(null, [
    agent ? update("Agent", agent, { paused }) : update("Company", company, { paused }),
    paused
      ? entry("pause.started", { ...about, facts: { agent: agentId } })
      : entry("pause.ended", { ...about, facts: { agent: agentId, loosened: true } }),
    // Release looks at the switch itself, so only the end of a pause has drafts to move.
    ...(paused ? [] : [REASSESS]),
  ]);
}

/** Nothing is released from this commit on. Drafts are still accepted and decided. */
export const pause = defineVerb({
  name: "pause",
  input: pauseInput,
  who: ["owner", "system"],
  facts: readSwitches,
  decide(switches, input, _now, caller) {
    if (caller.role === "system" && !input.reason) return decline("invalid", "reason: Tell the owner why.");
    return turn(switches, input, true);
  },
});

export const resume = defineVerb({
  name: "end a pause",
  input: pauseInput,
  who: ["owner"],
  needsRecentSignIn: true,
  facts: readSwitches,
  decide: (switches, input) => turn(switches, input, false),
});
