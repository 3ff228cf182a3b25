import { z } from "zod";
import type { TurnAwayCause } from "@/lib/contract/inbound";
import { newId } from "@/lib/platform/ids";
import { accept, decline } from "../record/decision";
import { type Effect, entry, insert, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { type Arrival, fingerprintOf } from "./arrival";
import { actOnFindings, readFindings } from "./own-mail-reports";
import { turnAway } from "./turn-away";

type Message = Extract<Arrival, { kind: "message" }>;
type Verdict = { cause: TurnAwayCause; reason?: string } | { personId: string; message: Message };

/** The one way in. It answers the same whatever becomes of the arrival, and never sends or decides anything. */
export const receiveMessage = defineVerb({
  name: "hand in a message",
  input: z.custom<Arrival>((given) => given instanceof Object),
  who: ["channel"],

  async facts(read, arrival, { id }) {
    const personId = (await read.one("Identity", { id: arrival.from }))?.personId;
    const verdict = judge(arrival, personId);
    const found = {
      open: Boolean(await read.one("Channel", { id })),
      findings: await readFindings(read, arrival),
      personId,
    };
    if ("cause" in verdict) {
      const flood = await read.one("Flood", { id: verdict.cause });
      return { ...found, refused: { ...verdict, flood, mark: await readMark(read, arrival, verdict.cause) } };
    }
    const copies = verdict.message.to.map(async (to) => ({
      ...to,
      counter: await read.one("MessageCount", { id: to.agentId }),
      mark: await readMark(read, arrival, to.agentId),
    }));
    return { ...found, welcome: { ...verdict, copies: await Promise.all(copies) } };
  },

  decide(facts, { from }, now, channel) {
    if (!facts.open) return decline("unauthenticated", "This channel has been closed.");
    const acted = actOnFindings(facts.findings, now);
    if ("welcome" in facts) {
      const { message, personId, copies } = facts.welcome;
      const delivered = copies.flatMap(({ mark, ...copy }) =>
        mark ? [...mark, ...deliver(message, personId, copy, now)] : [],
      );
      // A redelivered opt-out must not undo the owner's lifting of it.
      return accept(null, delivered.length > 0 ? [...acted, ...delivered] : []);
    }
    const { cause, reason, flood, mark } = facts.refused;
    if (!mark) return accept(null);
    if (facts.findings.length > 0) return accept(null, acted.length > 0 ? [...mark, ...acted] : []);
    const refusal = { from, personId: facts.personId, channelId: channel.id, cause, reason };
    return accept(null, turnAway(refusal, flood, now, mark));
  },
});

/** Only an exact identity counts: never a name, a domain or a sign-off. */
function judge(arrival: Arrival, personId: string | undefined): Verdict {
  if (arrival.kind === "unreadable") return { cause: "unreadable", reason: arrival.reason };
  if (arrival.kind === "automatic") return { cause: "automatic" };
  if (arrival.kind !== "message")
    return { cause: "automatic", reason: `It is a ${arrival.kind} that fits no mail from an agent.` };
  if (!personId) return { cause: "stranger" };
  if (arrival.doubt) return { cause: "unauthenticated", reason: arrival.doubt };
  return arrival.to.length > 0 ? { personId, message: arrival } : { cause: "unaddressed" };
}

/**
 * What notes that this arrival has met this fate, or nothing if it already has. The fate is part of the name,
 * so that a forged copy cannot shut out the true one.
 */
async function readMark(read: Read, { fingerprint }: Arrival, fate: string): Promise<Effect[] | undefined> {
  if (!fingerprint) return [];
  const id = fingerprintOf(fingerprint, fate);
  return (await read.one("Arrival", { id })) ? undefined : [insert("Arrival", { id })];
}

type Copy = Message["to"][number] & { counter: Row<"MessageCount"> | undefined };

function deliver({ medium, from, content }: Message, personId: string, copy: Copy, now: Date): Effect[] {
  const { agentId, blindCopy, counter } = copy;
  const id = newId("msg", now);
  const number = (counter?.count ?? 0) + 1;
  const row = {
    id,
    agentId,
    number,
    personId,
    channel: medium,
    from,
    blindCopy,
    ...content,
    receivedAt: now,
  };
  return [
    counter
      ? update("MessageCount", counter, { count: number })
      : insert("MessageCount", { id: agentId, count: number }),
    insert("InboundMessage", row),
    entry("message.received", { person: personId, facts: { agent: agentId, message: id }, detail: { from } }),
  ];
}
