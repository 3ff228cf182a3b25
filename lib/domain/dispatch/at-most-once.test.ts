import fc from "fast-check";
import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { payment } from "@/test/company";
import { createConnectedWorld } from "@/test/connected-world";
import type { Delivery } from "../connectors/carrier";
import type { Network } from "../connectors/network";
import { saveWebhook } from "../connectors/save-webhook";
import { perform } from "../record/perform";

const FAULTS = ["down", "lose the request", "lose the answer", "turn it down"] as const;
const SENT: Delivery = { outcome: "sent", reason: "Paid.", receipt: { at: "", via: "Bank", reply: "OK" } };

/** A receiver that keeps its promises, behind a network that fails as scripted and then works. */
function scripted(faults: (typeof FAULTS)[number][], deduplicates: boolean) {
  const books = { acts: 0 };
  const network: Network = {
    async deliver() {
      const fault = faults.shift();
      if (fault === "down") return { outcome: "unsent", reason: fault };
      if (fault === "turn it down") return { outcome: "refused", reason: fault };
      if (fault !== "lose the request" && !(deduplicates && books.acts > 0)) books.acts += 1;
      return fault ? { outcome: "unknown", reason: fault } : SENT;
    },
    async lookUp() {
      const fault = faults.shift();
      if (fault) return { outcome: "unavailable", reason: fault };
      return books.acts > 0 ? { outcome: "found", delivery: SENT } : { outcome: "absent" };
    },
  };
  return { books, network };
}

test("under any run of faults it acts at most once, and done and failed are both true", async () => {
  const world = await createConnectedWorld();
  const ends = new Set<string>();
  let invoice = 0;
  const promises = fc.record({ looksUp: fc.boolean(), deduplicates: fc.boolean() });
  const property = fc.asyncProperty(
    promises,
    fc.array(fc.constantFrom(...FAULTS)),
    async (promised, faults) => {
      const connector = { id: world.connectorId, name: "Bank", allowPrivate: true, ...promised };
      must(await perform(world.app, saveWebhook, world.as("odile"), connector));
      const { books, network } = scripted([...faults], promised.deduplicates);
      const { id } = await world.approved(
        payment({ reference: `INV-${++invoice}`, amount: `${invoice}.00` }),
      );
      const { state } = await world.runOut(id, network);
      ends.add(state);
      expect(["done 1", "failed 0", "unknown 0", "unknown 1"]).toContain(`${state} ${books.acts}`);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 40 });
  expect(ends).toEqual(new Set(["done", "failed", "unknown"]));
});
