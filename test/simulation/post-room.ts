// Promise 5: the oracle's own account of who wrote in, and of what an agent may be shown.
import { isDeepStrictEqual } from "node:util";
import type { Leaf } from "./observe";
import { holds } from "./story";

/** `person` is whoever the Directory has at exactly that identity, if the channel can vouch for it. */
export type Letter = { person: string | undefined; agent: string; text: string };

export type Received = Letter & { id: string; person: string };

const FOR_A_STRANGER = ["message.turned_away", "message.flood"];

export class PostRoom {
  /** Oldest first. */
  readonly received: Received[] = [];
  /** What came in during this step, and what its agent was then shown. */
  arrived: { letter: Letter; shown: { id: string; text: string }[] } | undefined;

  constructor(private readonly names: ReadonlyMap<string, string>) {}

  /** Takes in all that one step did. */
  check(leaves: Leaf[]): void {
    const taken = leaves.filter(({ type }) => type === "message.received");
    const { letter, shown = [] } = this.arrived ?? {};
    this.arrived = undefined;
    if (!letter?.person) {
      holds(5, taken.length + shown.length === 0, "a stranger's message reached an agent");
      const quiet = !letter || leaves.every(({ type }) => FOR_A_STRANGER.includes(type));
      return holds(5, quiet, "a stranger's message set something off");
    }
    holds(5, taken.length === 1, `one message from ${letter.person} was taken ${taken.length} times`);
    const { person, facts } = taken[0]!;
    holds(5, this.names.get(person!) === letter.person, "a message was put down to someone else");
    holds(5, this.names.get(facts.agent) === letter.agent, "a message went to another agent");
    const asWritten = isDeepStrictEqual(shown, [{ id: facts.message, text: letter.text }]);
    holds(5, asWritten, "the agent was not shown just what was written");
    this.received.push({ ...letter, person: letter.person, id: facts.message });
  }

  /** Who asked for a draft that answers this message. */
  requester(messageId: string, agent: string): string {
    const message = this.received.findLast(({ id }) => id === messageId);
    holds(5, message?.agent === agent, "a draft answers a message that its agent was never given");
    return message.person;
  }
}
