import { expect, onTestFinished, test, vi } from "vitest";
import { payment, tool } from "@/test/company";
import { createConnectedWorld } from "@/test/connected-world";
import { type Network, realNetwork } from "../connectors/network";
import { startDispatcher } from "./start-dispatcher";

const PATIENT = { timeout: 10_000 };

test("it finds what was cleared before it started, and wakes for what is cleared after", async () => {
  const world = await createConnectedWorld();
  await world.approved();
  onTestFinished(startDispatcher(world.app).stop);
  await world.approved(payment({ reference: "INV-2" }));
  await vi.waitFor(() => expect(world.receiver.acts).toHaveLength(2), PATIENT);
});

test("a stuck connector holds up only its own drafts, and stopping finishes its sends", async () => {
  const actions = [{ name: "print", effect: "internal" as const, connector: "Slow" }];
  const world = await createConnectedWorld({ company: { actions } });
  let answer = () => {};
  const answered = new Promise<void>((resolve) => (answer = resolve));
  let stuck = 0;
  const network: Network = {
    ...realNetwork,
    async deliver(app, consignment) {
      if (consignment.connectorName !== "Slow") return realNetwork.deliver(app, consignment);
      stuck += 1;
      await answered;
      return { outcome: "sent", reason: "Printed.", receipt: { at: "", via: "Slow", reply: "OK" } };
    },
  };
  const dispatcher = startDispatcher(world.app, network);
  await Promise.all(Array.from({ length: 40 }, (_, page) => world.submit(tool("print", { page }))));
  const { id } = await world.approved();
  await vi.waitFor(async () => expect((await world.draft(id)).state).toBe("done"), PATIENT);

  const stopped = dispatcher.stop();
  answer();
  await stopped;
  const count = (state: "done" | "sending" | "cleared") =>
    world.app.db.draft.count({ where: { state, kind: "tool" } });
  expect([await count("done"), await count("sending"), await count("cleared")]).toEqual([
    stuck,
    0,
    40 - stuck,
  ]);
  expect(stuck).toBe(16);
});
