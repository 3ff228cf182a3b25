import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { runSql } from "@/test/database";
import { createEmptyWorld } from "@/test/world";
import { type Actor, OPERATOR, SYSTEM } from "../directory/caller";
import { setUpCompany } from "../directory/set-up-company";
import { perform } from "../record/perform";
import { DEMO_COMPANY } from "./demo-company";
import { demoSeats, takeSeat } from "./demo-seats";

async function setUpBy(actor: Actor) {
  const { app, url } = await createEmptyWorld();
  must(await perform(app, setUpCompany, actor, DEMO_COMPANY));
  return { app, url, asDemo: { ...app, settings: { ...app.settings, demo: true as const } } };
}

test("the demo offers an owner, a director and an auditor, and nobody else", async () => {
  const { asDemo } = await setUpBy(SYSTEM);
  const seats = await demoSeats(asDemo);
  expect(seats.map(({ role }) => role)).toEqual(["owner", "director", "auditor"]);
  expect(await takeSeat(asDemo, "auditor")).toEqual({ ok: true, value: seats[2]!.personId });
  expect(await takeSeat(asDemo, "ruth")).toMatchObject({ code: "forbidden" });
});

test("a real installation has no one-click sign-in, even with the demo's people and its column flipped", async () => {
  const { app, url, asDemo } = await setUpBy(OPERATOR);
  expect(await demoSeats(asDemo)).toEqual([]);
  await runSql(url, `UPDATE "Company" SET demo = true`);
  expect(await demoSeats(app)).toEqual([]);
  expect(await takeSeat(app, "owner")).toMatchObject({ code: "forbidden" });
});
