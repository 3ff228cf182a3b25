import { setImmediate } from "node:timers/promises";

const ROWS_A_TURN = 200;

/** Visits every row, pausing now and then so that a large file does not stall the server's other work. */
export async function inTurns<T>(rows: readonly T[], visit: (row: T) => void): Promise<void> {
  for (const [index, row] of rows.entries()) {
    visit(row);
    if ((index + 1) % ROWS_A_TURN === 0) await setImmediate();
  }
}
