import { expect, onTestFinished, test } from "vitest";
import type { CompanyInput } from "@/test/company";
import { createInboundWorld, letter } from "@/test/inbound-world";
import { startModelProvider } from "@/test/model-provider";
import { modelFrom } from "../ask-model";
import { answerQuestion } from "./correspondent";

const sources = { "price-list": "Hardback binding: £48 a copy. Delivery: £12 a box." };
const FORWARD =
  "Can you answer this?\r\n\r\nFrom: Clara Holt <clara@reader.example>\r\nWhat would binding and delivery cost?";
const quote = (words: string) => ({ source: "price-list", quote: words });

/** The model gives `replies` in turn. */
async function deskWith(replies: object[], company: Partial<CompanyInput> = {}) {
  const model = await startModelProvider(() => JSON.stringify(replies.shift()));
  onTestFinished(model.close);
  const world = await createInboundWorld({ providers: model.providers, ...company });
  const ask = modelFrom({ ...world.env, PROVIDER: "openai", MODEL: "gpt-4o-mini" });
  const answer = async () =>
    answerQuestion({ countersign: world.countersign, ask, sources }, (await world.messages()).at(-1));
  return { ...world, model, answer };
}

test("it drafts a reply to a forward, adds evidence when asked, and stops at the decision", async () => {
  const reply = {
    to: "clara@reader.example",
    subject: "Binding",
    text: "Binding is £48 a copy, and delivery £12 a box.",
  };
  const binding = quote("Hardback binding: £48 a copy.");
  const world = await deskWith([
    { ...reply, evidence: [binding] },
    { ...reply, evidence: [binding, quote("Delivery: £12 a box.")] },
  ]);
  await world.postMail(letter({ subject: "Fwd: Binding", text: FORWARD }));
  const answering = world.answer();
  await world.returnNext("Where is the delivery charge from?");
  await world.approveNext();
  await world.catchUp();

  const verified = [{ verified: true }, { verified: true }];
  expect(await answering).toMatchObject({ state: "done", revision: 2, evidence: verified });
  expect(JSON.stringify(world.model.requests[1]?.body)).toContain("Where is the delivery charge from?");
  expect(await world.app.db.run.findMany()).toMatchObject([{ closedAt: expect.any(Date) }]);
  expect(await world.answer()).toMatchObject({ state: "done" });
  expect(await world.app.db.spend.count()).toBe(2);
});

test("refused outside someone's hours, it schedules the same reply for when they are back", async () => {
  const lena = {
    name: "Lena Fox",
    kind: "staff" as const,
    identities: ["lena@harbour.example"],
    hours: { wed: ["14:00-18:00"] },
  };
  const reply = {
    to: "lena@harbour.example",
    subject: "Your question",
    text: "The books are sewn by hand.",
    evidence: [],
  };
  const world = await deskWith([reply], { people: [lena] });
  await world.postMail(letter({ from: "lena@harbour.example" }));
  const answering = world.answer();
  await expect.poll(world.states).toEqual(["refused", "cleared"]);
  world.clock.set(new Date("2027-01-13T14:00:00Z"));
  await world.catchUp();
  expect(await answering).toMatchObject({ state: "done", notBefore: "2027-01-13T14:00:00.000Z" });
  expect(world.model.requests).toHaveLength(1);
});

test("it takes no work from a client, and writes to nobody whom the question does not name", async () => {
  const world = await deskWith([{ to: "ara@reader.example", subject: "Hello", text: "Hello", evidence: [] }]);
  await world.postMail(letter({ from: "clara@reader.example" }));
  expect(await world.answer()).toBeUndefined();
  await world.postMail(letter({ text: FORWARD }));
  await expect(world.answer()).rejects.toThrow("does not name");
  expect(await world.states()).toEqual([]);
});
