// A person's request needs several turns of the event loop, so a flood of agents' requests must not make the turns long.
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { BUSY } from "@/lib/contract/outcome";
import { Turns } from "@/lib/platform/turns";
import { callerOf, turnAway } from "./intake";

const LINE = { perTurn: 16, each: 1024, all: 4096 };
/** A refusal costs a fraction of an answer. They are paced too, or a caller who tries again at once would fill the turns. */
const REFUSALS_PER_START = 4;

/** Starts a few requests in each turn of the event loop. The rest wait unread, each caller in a line of their own. */
export function paceRequests(handle: RequestListener, { perTurn, each, all } = LINE): RequestListener {
  const waiting = new Turns<() => void>();
  const refused: ServerResponse[] = [];
  const known = new WeakSet<IncomingMessage["socket"]>();
  let started = 0;
  let connecting = false;
  let turnEnds: NodeJS.Immediate | undefined;

  function endTurn(): void {
    // Node accepts one connection a turn, so while more are arriving the turns are kept very short.
    const room = connecting ? 1 : Math.max(1, perTurn - started);
    const next = waiting.take(room);
    for (const response of refused.splice(0, room * REFUSALS_PER_START)) turnAway(response, BUSY);
    [started, connecting] = [0, false];
    turnEnds = waiting.size + refused.length > 0 ? setImmediate(endTurn) : undefined;
    for (const start of next) start();
  }

  return (request, response) => {
    turnEnds ??= setImmediate(endTurn);
    connecting ||= !known.has(request.socket);
    known.add(request.socket);
    if (waiting.size === 0 && started++ < perTurn) return handle(request, response);

    const caller = callerOf(request);
    if (waiting.waitingFor(caller) >= each || waiting.size >= all) refused.push(response);
    else waiting.add(caller, () => (request.destroyed ? undefined : handle(request, response)));
  };
}
