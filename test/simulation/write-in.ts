// People write in: some from the Directory, some who have left it, and some who only look as if they were in it.
import { isDeepStrictEqual } from "node:util";
import { must } from "@/lib/contract/outcome";
import type { AgentActor } from "@/lib/domain/directory/authenticate-agent";
import { listMessages } from "@/lib/domain/inbound/list-messages";
import { takePosted } from "@/lib/domain/inbound/take-posted";
import { AGENTS } from "./simulated-company";
import type { Stage } from "./stage";
import { holds } from "./story";

const SENDERS: [from: string, person?: string][] = [
  ["+447700900321", "priya"],
  ["07700 900321", "priya"],
  ["slack:U0STAN", "stan"],
  ["+447700900322"],
  ["slack:U0STAN2"],
  ["teams:U0STAN"],
  ["Stan Webb"],
  // A channel cannot vouch for an e-mail address.
  ["odile@harbour.example"],
];

export async function writeIn(stage: Stage): Promise<void> {
  const { dice, rules, oracle, app, cursors } = stage;
  const guest = dice.chance(20) ? dice.pick(rules.guests.slice(-3)) : undefined;
  const [from, person] = guest ? [guest.handle, guest.name] : dice.pick(SENDERS);
  const isKnown = person !== undefined && !rules.offboarded.has(person) && !guest?.erased;
  const about = dice.chance(15) ? rules.guest.address : "the proofs";
  const [agent, text] = [dice.pick(AGENTS), dice.chance(10) && !isKnown ? "STOP" : `What of ${about}?`];
  const posted = {
    channel: from.includes(":") ? "chat" : "sms",
    from,
    to: agent,
    text,
    id: String(stage.now()),
  };

  // The provider sometimes delivers it to both installations.
  const apps = dice.chance(5) ? stage.apps : [app];
  const answers = await Promise.all(apps.map((one) => takePosted(one, stage.channel, posted)));
  const alike = answers.every((answer) => isDeepStrictEqual(answer, { ok: true, value: null }));
  holds(5, alike, "the answer tells whether the sender is known");

  const query = { cursor: cursors.get(agent), limit: 10, wait: 0 };
  const { messages, nextCursor } = must(await listMessages(app, stage.actor(agent) as AgentActor, query));
  cursors.set(agent, nextCursor);
  oracle.postRoom.arrived = {
    letter: { person: isKnown ? person : undefined, agent, text },
    shown: messages.map((message) => ({ id: message.id, text: message.text })),
  };
}
