import { expect, test } from "vitest";
import { DIALS } from "@/lib/contract/register";
import { email, payment, tool } from "@/test/company";
import { editRegister, note, objections } from "@/test/door";
import { createWorld } from "@/test/world";

const everyKind = (right: "commit" | "propose") => ({
  email: right,
  message: right,
  tool: right,
  payment: right,
});

const company = {
  agents: [
    { name: "desk", address: "desk@harbour.example", may: everyKind("commit") },
    { name: "ledger", address: "ledger@harbour.example", may: everyKind("propose") },
  ],
  actions: [
    { name: "find_order", effect: "read" as const },
    { name: "tag_order", effect: "internal" as const },
    { name: "notify", effect: "internal" as const, recipientAt: "who.address" },
    { name: "change_bank_details", effect: "external" as const, scope: "vendors" },
    { name: "refund", effect: "external" as const, amountAt: "total" },
  ],
  people: [
    { name: "Rita Quill", kind: "regulator" as const, identities: ["rita@office.example"], tags: ["vip"] },
  ],
  register: { messagesPerPersonPerHour: 1000, duplicateWindowHours: 0 },
};

const notify = (address: unknown) => tool("notify", { who: { address }, text: "The proofs are in" });
const chat = (text: string) => ({
  kind: "message" as const,
  channel: "chat" as const,
  to: "slack:U0STAN",
  text,
});

/** The first setting of the dial on which each goes alone. */
const TABLE = [
  ["a read action", tool("find_order"), "nothing"],
  ["an internal action", tool("tag_order"), "middle"],
  ["a message to the owner", note(1, "odile@harbour.example"), "middle"],
  ["a message to staff, in other letter case", note(2, "Stan@Harbour.example"), "middle"],
  ["a chat message to staff", chat("The proofs are in"), "middle"],
  ["an action that writes to staff", notify("stan@harbour.example"), "middle"],
  ["an internal action on the list", tool("tag_order", { tag: "give them a discount" }), "everything"],
  ["a copy to a second colleague", { ...note(3), cc: ["carl@harbour.example"] }, "everything"],
  ["a message to a client", email(), "everything"],
  ["a message to an auditor", note(4, "aiko@audit.example"), "everything"],
  ["a message to a regulator", note(5, "rita@office.example"), "everything"],
  ["an action that writes to a client", notify("clara@reader.example"), "everything"],
  ["a message to a stranger", note(6, "new@else.example"), "never"],
  ["a blind copy to a stranger", { ...note(7), bcc: ["new@else.example"] }, "never"],
  ["a colleague's address with a plus-tag", note(8, "stan+x@harbour.example"), "never"],
  ["an action whose recipient cannot be read", notify(null), "never"],
  ["a payment", payment(), "never"],
  ["an external action", tool("change_bank_details"), "never"],
  ["an unregistered tool", tool("anything_else"), "never"],
] as const;

test.each(DIALS)("the whole table, with the dial at %s", async (dial) => {
  const world = await createWorld({ company: { ...company, register: { ...company.register, dial } } });
  for (const [name, payload, from] of TABLE) {
    const goes = from !== "never" && DIALS.indexOf(dial) >= DIALS.indexOf(from);
    const given = structuredClone(payload) as never;
    const committed = await world.submit(given);
    expect.soft(committed.state, name).toBe(goes ? "cleared" : "waiting");
    expect.soft(committed.verdicts, name).toHaveLength(12);
    const proposed = await world.submit(given, {}, "ledger");
    expect.soft(proposed.state, `proposing ${name}`).toBe(from === "nothing" ? "cleared" : "waiting");
    expect.soft((await world.submit(given, { escalate: true })).state, `escalating ${name}`).toBe("waiting");
  }
});

test("emptying the list frees no payment, external action, client or stranger", async () => {
  const world = await createWorld({ company: { register: { classes: [] } } });
  const drafts = await Promise.all(
    [payment(), tool(), email(), note(1, "new@else.example")].map((one) => world.submit(one)),
  );
  expect(drafts.map(({ state, scopes }) => `${state} ${scopes.join()}`)).toEqual([
    "waiting owner",
    "waiting owner",
    "waiting correspondence",
    "waiting correspondence",
  ]);
});

test("on middle, a price in any ordinary spelling waits for pricing", async () => {
  const world = await createWorld({ company });
  for (const price of [
    "£48",
    "USD 1,200",
    "EUR 1.200,50",
    "forty pounds",
    "$2.5k",
    "half price",
    "15% off",
  ]) {
    const { state, scopes } = await world.submit(chat(`We could do it for ${price} if they ask.`));
    expect.soft({ state, scopes }, price).toEqual({ state: "waiting", scopes: ["pricing"] });
  }
});

test("a draft needs every scope that its classes name", async () => {
  const world = await createWorld({ company });
  const draft = await world.submit(email({ to: ["rita@office.example"], text: "The fee was £48." }));
  expect(draft.scopes).toEqual(["legal", "pricing"]);
  expect((await world.submit(tool("change_bank_details"))).scopes).toEqual(["vendors"]);
});

test("each kind of condition picks out its drafts and no others", async () => {
  const world = await createWorld({ company });
  const refund = (total: unknown) => tool("refund", { total });
  const cases = [
    [{ tags: ["VIP"] }, note(1, "rita+x@office.example"), note(1)],
    [{ words: ["sorry"] }, chat("We are SORRY."), chat("Order the sorrel.")],
    [{ actions: ["refund"], amountOver: { amount: "100", currency: "GBP" } }, refund(100.01), refund("100")],
    [{ amountOver: { amount: "100", currency: "GBP" } }, refund("a lot"), chat("It is £500.")],
    [
      { argument: { path: "a.b", equals: "eu" } },
      tool("tag_order", { a: { b: "EU" } }),
      tool("tag_order", { b: "EU" }),
    ],
    [{ agents: ["desk"], kinds: ["message"] }, chat("Hello"), note(2)],
  ] as const;
  for (const [when, inside, outside] of cases) {
    await editRegister(world, { saveClass: { id: "own", name: "Mine", when } });
    expect.soft((await world.submit(inside)).classes, JSON.stringify(when)).toContain("own");
    expect.soft((await world.submit(outside)).classes, JSON.stringify(when)).not.toContain("own");
  }
});

test("text that hides something waits on every dial, and emoji and right-to-left scripts do not", async () => {
  const world = await createWorld({
    company: { ...company, register: { ...company.register, dial: "everything" } },
  });
  const hiding = [
    chat("Open gpj.\u202eexe"),
    chat("Keep it\b\b\b\b\b\b\bBin it"),
    tool("tag_order", { tag: "fine\u001b[8m and more" }),
    tool("tag_order", { "ta\u200bg": "fine" }),
    email({ text: "Thank you.", html: "<p>Send the deeds.</p>" }),
    email({
      text: "See bank.example.com",
      html: '<a href="https://else.example.net">See bank.example.com</a>',
    }),
  ];
  for (const payload of hiding) {
    expect.soft(objections(await world.submit(payload)), JSON.stringify(payload)).toEqual({ hidden: "hold" });
  }
  for (const text of ["Well done 👩‍👩‍👧 ❤️ 🏴󠁧󠁢󠁳󠁣󠁴󠁿", "שלום, \u200fמה נשמע?", "می\u200cخواهم کتاب"]) {
    expect.soft((await world.submit(chat(text))).state, text).toBe("cleared");
  }
});

test("a colleague's sign-off waits, and a stranger is named with the entry they resemble", async () => {
  const world = await createWorld({ company: { register: { dial: "everything" } } });
  const signed = await world.submit(email({ text: "The proofs are in.\n\nBest wishes,\nPriya Nair" }));
  expect(objections(signed)).toEqual({ identity: "hold" });
  expect((await world.submit(note(1, "clara@raeder.example"))).stateReason).toContain(
    "this is a first contact. It resembles Clara Holt (clara@reader.example).",
  );
});
