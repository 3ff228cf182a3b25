import { expect, test } from "vitest";
import { reservationView } from "@/lib/contract/budget";
import { HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { createAgentWorld } from "@/test/agent-world";
import { apiCaller } from "@/test/call-api";

const asked = { amount: "15.00", purpose: "Text recognition" };

test("the client reserves and settles, and repeating either changes nothing", async () => {
  const world = await createAgentWorld();
  const { countersign } = world;
  const once = { idempotencyKey: "scan-1" };
  const { id } = must(await countersign.reserve(asked, once));
  expect(must(await countersign.reserve(asked, once)).id).toBe(id);
  expect(await countersign.reserve({ ...asked, amount: "1" }, once)).toMatchObject({
    code: "idempotency_mismatch",
  });
  expect(await countersign.reserve(asked)).toMatchObject({ code: "over_budget" });

  expect(await countersign.settle(id, "15.01")).toMatchObject({ code: "invalid" });
  const settled = reservationView.parse(must(await countersign.settle(id, "2.50")));
  expect(settled).toMatchObject({ state: "settled", reserved: "15", cost: "2.5", basis: "agent" });
  expect(must(await countersign.settle(id, "2.5"))).toEqual(settled);
  expect(await countersign.settle(id, "0")).toMatchObject({ code: "wrong_state" });
  must(await countersign.reserve(asked));
  expect(await world.leaves({ type: "spend.settled" })).toHaveLength(1);
});

test("a reservation is its agent's alone, and is charged in full once it lapses", async () => {
  const { url, keys, clock } = await createAgentWorld();
  const desk = apiCaller(url, keys.desk);
  const other = apiCaller(
    url,
    Object.values(keys).find((key) => key !== keys.desk),
  );
  for (const amount of ["0", "-1", "1e3", 5])
    expect((await desk("/reservations", { ...asked, amount })).status).toBe(400);

  const path = `/reservations/${(await desk("/reservations", asked)).body.id}`;
  expect((await desk("/reservations", asked)).status).toBe(402);
  expect([(await other(path)).status, (await other(`${path}/settle`, { amount: "0" })).status]).toEqual([
    404, 404,
  ]);
  clock.advance(HOUR);
  expect((await desk(`${path}/settle`, { amount: "0" })).status).toBe(409);
  expect((await desk(path)).body).toMatchObject({ cost: "15", basis: "lapsed" });
});
