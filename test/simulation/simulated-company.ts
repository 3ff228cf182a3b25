import { type CompanyInput, testCompany } from "../company";
import type { Dice } from "./dice";
import { MINUTE, type Payload, type Proposed, Rulebook } from "./rulebook";

/** A receiver of each kind. */
export const RECEIVERS = {
  plain: { looksUp: false, deduplicates: false },
  asks: { looksUp: true, deduplicates: false },
  remembers: { looksUp: false, deduplicates: true },
  both: { looksUp: true, deduplicates: true },
};
export const CONNECTORS = Object.keys(RECEIVERS) as (keyof typeof RECEIVERS)[];

export const AGENTS = ["desk", "ledger"];

const ACTIONS = (["internal", "external"] as const).flatMap((effect) =>
  [...CONNECTORS, undefined].map((connector) => {
    return { name: `${effect}_${connector ?? "claimed"}`, effect, scope: "vendors", connector };
  }),
);

export function simulatedCompany(): CompanyInput {
  const office = ["09:00-17:00"];
  const hours = { mon: office, tue: office, wed: office, thu: office, fri: office };
  const may = (right: "commit" | "propose") => ({ email: right, tool: right, payment: right });
  const file = testCompany({
    company: { name: "Harbour Books", country: "GB", timeZone: "UTC", currency: "GBP" },
    agents: [
      { name: "desk", address: "desk@harbour.example", may: may("commit") },
      { name: "ledger", address: "ledger@harbour.example", may: may("propose") },
    ],
    channels: [{ name: "relay" }],
    actions: [...ACTIONS, { name: "read", effect: "read", scope: "vendors" }],
    register: { ...new Rulebook().register, connectors: { payment: "asks" } },
  });
  const people = file.people.map((one) => (one.name === "Sunil Rao" ? { ...one, hours } : one));
  return { ...file, people };
}

const ADDRESSES = [
  "stan@harbour.example",
  "stan@harbour.example",
  "stan.webb@harbour.example",
  "stan+news@harbour.example",
  "clara@reader.example",
  "clara@reader.example",
  "sunil@paper.example",
  "gone@reader.example",
  "nobody@elsewhere.example",
];
const WORDS = "ink paper spine jacket ribbon margin folio gutter serif vellum quire proof".split(" ");

export function someText(dice: Dice): string {
  if (dice.chance(20)) return "The usual reminder about the kitchen.";
  const words = Array.from({ length: 6 }, () => dice.pick(WORDS)).join(" ");
  return dice.chance(20) ? `The ${words} costs £77.` : `About the ${words}.`;
}

export function someAmount(dice: Dice): string {
  return dice.pick(["120.00", "900.00", "2000.00", "2000.01", "3000.01", "5000.00", "5000.01"]);
}

function somePayload(dice: Dice, rules: Rulebook, kind: Payload["kind"]): Payload {
  if (kind === "email") {
    const to = new Set(Array.from({ length: dice.chance(15) ? 2 : 1 }, () => dice.pick(ADDRESSES)));
    if (dice.chance(3)) to.add(rules.guest.address);
    return { kind, to: [...to], subject: "A note", text: someText(dice) };
  }
  if (kind === "tool") {
    const name = dice.pick([...ACTIONS.map((action) => action.name), "read", "unregistered"]);
    return { kind, name, arguments: { order: dice.below(1000) } };
  }
  const [n, reference] = [dice.below(60), `INV-${dice.below(1000)}`];
  return {
    kind,
    payee: `Mill ${n}`,
    account: `GB${n}`,
    amount: someAmount(dice),
    currency: "GBP",
    reference,
  };
}

/** A few runs are going at any time, and they change with the guest. */
export function someRun(dice: Dice, { guests, guest }: Rulebook): string {
  return dice.chance(10) ? `errand for ${guest.address}` : `errand ${guests.length}.${dice.below(3)}`;
}

type Setting = { dice: Dice; rules: Rulebook; now(this: void): number; stockVersion: number };

export function someProposal({ dice, rules, now, stockVersion }: Setting, kind?: Payload["kind"]): Proposed {
  return {
    reason: `mark${now()}x`,
    ...(dice.chance(15) && { runId: someRun(dice, rules) }),
    payload: somePayload(dice, rules, kind ?? dice.weighted({ email: 4, payment: 3, tool: 3 })),
    ...(dice.chance(8) && { notBefore: new Date(now() + dice.below(20) * MINUTE).toISOString() }),
    ...(dice.chance(15) && { resource: { id: "stock", version: String(stockVersion) } }),
  };
}
