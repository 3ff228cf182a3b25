// A shared machine's speed drifts by more than the differences of interest, so rivals take turns in short rounds.
import type { ChildProcess } from "node:child_process";
import { measure, type Measured } from "./measure";

export type Rival = { server: ChildProcess; cycle: () => Promise<unknown> };

const WARM_UP_SECONDS = 10;
const SECONDS = 3;
const ROUNDS = 7;

/** A server is suspended between its turns, or its background work would be done in a rival's time. */
async function takeTurn({ server, cycle }: Rival, clients: number, seconds: number): Promise<Measured> {
  server.kill("SIGCONT");
  const measured = await measure(clients, seconds, cycle);
  server.kill("SIGSTOP");
  return measured;
}

/** For each number of clients, each rival's median round. */
export async function race(rivals: readonly Rival[], counts: readonly number[]): Promise<Measured[][]> {
  try {
    for (const { server } of rivals) server.kill("SIGSTOP");
    for (const rival of rivals) await takeTurn(rival, 32, WARM_UP_SECONDS);
    const results: Measured[][] = [];
    for (const clients of counts) {
      const rounds = rivals.map((): Measured[] => []);
      for (let round = 0; round < ROUNDS; round++)
        for (const [i, rival] of rivals.entries()) rounds[i]!.push(await takeTurn(rival, clients, SECONDS));
      results.push(rounds.map((own) => own.sort((a, b) => a.perSecond - b.perSecond)[ROUNDS >> 1]!));
    }
    return results;
  } finally {
    for (const { server } of rivals) server.kill("SIGCONT");
  }
}
