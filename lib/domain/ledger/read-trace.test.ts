import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { checkCheckpoint } from "@/lib/proof/check-checkpoint";
import { checkExtension, tidyPasted } from "@/lib/proof/check-extension";
import { NODE_PRIMITIVES } from "@/lib/proof/node-primitives";
import { email, tool } from "@/test/company";
import { viewerNamed } from "@/test/ledger";
import { createWorld, shown } from "@/test/world";
import { perform } from "../record/perform";
import { approveDraft } from "../signature/approve-draft";
import { proveConsistency, readCheckpoint } from "./prove";
import { readTraces } from "./read-trace";

async function traced() {
  const world = await createWorld();
  const evidence = [{ source: "price-list", quote: "Hardback binding: £48 a copy." }];
  const draft = await world.submit(email({ text: "Binding is £48 and gilding £90." }), { evidence });
  must(
    await perform(world.app, approveDraft, world.as("odile"), {
      ...shown(draft),
      words: "As agreed",
      typed: "£90",
    }),
  );
  await world.catchUp();
  const aiko = await viewerNamed(world, "aiko");
  return { world, trace: async () => (await readTraces(world.app, aiko, [draft.id]))[0]! };
}

test("a trace gives the text, the approver's words, each figure's source and the proof", async () => {
  expect(await (await traced()).trace()).toMatchObject({
    content: {
      payload: { text: "Binding is £48 and gilding £90." },
      reading: {
        figures: [
          { text: "£48", supportedBy: 0 },
          { text: "£90", supportedBy: null },
        ],
      },
    },
    approvals: [{ name: "Odile Marsh", words: "As agreed" }],
    moment: { register: 1 },
    proof: { checked: 4, faults: [] },
  });
});

const swap = (column: string, from: string, to: string) =>
  `${column} = convert_to(replace(convert_from(${column}, 'UTF8'), '${from}', '${to}'), 'UTF8')`;

test.each([
  ["Entry", swap("leaf", '"own":false', '"own":true'), /^Entry \d+: /],
  ["Detail", swap("bytes", "As agreed", "Never"), /details are not the ones/],
  ["Revision", swap("bytes", "£48", "£84"), /text is not the one/],
])("a trace shows that a row of %s was altered", async (table, change, fault) => {
  const { world, trace } = await traced();
  await world.app.pool.query(`
    ALTER TABLE "Revision" DROP CONSTRAINT "Revision_hash_is_of_bytes";
    ALTER TABLE "${table}" DISABLE TRIGGER USER; UPDATE "${table}" SET ${change}`);
  expect((await trace()).proof.faults).toEqual([expect.stringMatching(fault)]);
});

test("a kept checkpoint is extended by the same Record, and not by a shorter or a different one", async () => {
  const world = await createWorld();
  const { db, signer } = world.app;
  const first = await readCheckpoint(db);
  const open = (note: string) => checkCheckpoint(NODE_PRIMITIVES, note, [signer.verifierKey]);
  const kept = open(tidyPasted(`  ${first.checkpoint.trim().replaceAll("\n", "\r\n  ")}`));
  const unmoved = must(await proveConsistency(world.app, kept.size));
  await world.submit(tool());
  const answer = must(await proveConsistency(world.app, kept.size));
  const check = (older = kept, given = answer) =>
    checkExtension(NODE_PRIMITIVES, older, given, signer.verifierKey);

  expect([check(kept, unmoved).size, check().size]).toEqual([kept.size, kept.size + 1]);
  expect(() => check(open(answer.checkpoint), unmoved)).toThrow("now has only");
  expect(() => check({ ...kept, root: new Uint8Array(32) })).toThrow(/./);
  expect(await proveConsistency(world.app, Number.NaN)).toMatchObject({ code: "invalid" });
});
