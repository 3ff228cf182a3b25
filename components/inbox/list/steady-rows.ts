export type Steady<Row> = Row & { gone?: true };

/**
 * The fresh rows in the places that `held` had. A new row goes to the end, and one that has gone keeps its
 * place, so that nothing moves under a pointer that is about to click.
 */
export function steadyRows<Row extends { id: string; yours: boolean }>(
  held: readonly Row[],
  fresh: readonly Row[],
): Steady<Row>[] {
  const unplaced = new Map(fresh.map((row) => [row.id, row]));
  const placed = held.map((row): Steady<Row> => {
    const now = unplaced.get(row.id);
    unplaced.delete(row.id);
    // A row that changed its group would bring a heading with it.
    return now ? { ...now, yours: row.yours } : { ...row, gone: true };
  });
  return [...placed, ...unplaced.values()];
}
