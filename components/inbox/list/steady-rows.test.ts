import fc from "fast-check";
import { expect, test } from "vitest";
import { steadyRows } from "./steady-rows";

const rows = fc.uniqueArray(fc.record({ id: fc.nat(12).map(String), yours: fc.boolean() }), {
  selector: ({ id }) => id,
});

test("no row moves, and no fresh row is lost", () => {
  fc.assert(
    fc.property(rows, rows, (held, fresh) => {
      const steady = steadyRows(held, fresh);
      expect(steady.slice(0, held.length)).toMatchObject(held);
      const live = steady.filter(({ gone }) => !gone);
      expect(live.map(({ id }) => id).sort()).toEqual(fresh.map(({ id }) => id).sort());
    }),
    { seed: 5 },
  );
});
