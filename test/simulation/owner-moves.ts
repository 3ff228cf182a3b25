// Changes to the roster and the Register. The rulebook takes each one that is acknowledged.
import { saveWebhook } from "@/lib/domain/connectors/save-webhook";
import { addLeave } from "@/lib/domain/directory/add-leave";
import { delegateScopes } from "@/lib/domain/directory/delegate-scopes";
import { endDelegation } from "@/lib/domain/directory/end-delegation";
import { grantScopes } from "@/lib/domain/directory/grant-scopes";
import { offboardPerson } from "@/lib/domain/directory/offboard-person";
import { reinstatePerson } from "@/lib/domain/directory/reinstate-person";
import { removeLeave } from "@/lib/domain/directory/remove-leave";
import { transferOwnership } from "@/lib/domain/directory/transfer-ownership";
import { addSuppressions } from "@/lib/domain/register/add-suppressions";
import { changeRegister } from "@/lib/domain/register/change-register";
import { pause, resume } from "@/lib/domain/register/pause";
import { removeSuppression } from "@/lib/domain/register/remove-suppression";
import { dayOf, type Rulebook, STAFF, TWO_PEOPLE_OVER } from "./rulebook";
import { CONNECTORS, RECEIVERS } from "./simulated-company";
import type { Stage } from "./stage";

const GRANTS = [
  { scope: "correspondence" },
  { scope: "pricing" },
  { scope: "vendors" },
  { scope: "spend", upTo: "2000.00" },
];
const LARGE_PAYMENTS = {
  id: "large",
  name: "Large payments",
  when: { amountOver: { amount: String(TWO_PEOPLE_OVER), currency: "GBP" } },
  scope: "spend",
  people: 2 as const,
};

async function asRead({ app, idOf }: Stage, name: string) {
  const { id, version } = await app.db.person.findUniqueOrThrow({ where: { id: idOf(name) } });
  return { personId: id, version };
}

async function registerVersion({ app }: Stage): Promise<number> {
  return (await app.db.company.findFirstOrThrow()).registerVersion;
}

function takeAuthority(rules: Rulebook, name: string): void {
  rules.grants[name] = [];
  rules.delegations = rules.delegations.filter(({ lender, delegate }) => ![lender, delegate].includes(name));
}

/** Sets a connector up, or moves it to a receiver that has never heard of its keys. Nothing calls the address. */
export async function moveConnector(stage: Stage, name = stage.dice.pick(CONNECTORS)): Promise<void> {
  const { id } = (await stage.app.db.connector.findUnique({ where: { name } })) ?? {};
  const url = `https://${name}-${stage.now()}.example/`;
  await stage.call(stage.rules.owner, saveWebhook, { id, name, url, ...RECEIVERS[name] });
}

export const OWNER_MOVES = {
  moveConnector,

  async grant(stage) {
    const { dice, rules, call } = stage;
    const name = dice.pick(STAFF);
    const band = dice.pick([{}, { upTo: "5000.00" }]);
    const scopes = GRANTS.filter(() => dice.chance(55)).map((one) => (one.upTo ? { ...one, ...band } : one));
    if ((await call(rules.owner, grantScopes, { ...(await asRead(stage, name)), scopes })).ok)
      rules.grants[name] = scopes;
  },

  async delegate({ dice, rules, call, idOf, now }) {
    const [lender, delegate, day] = [dice.pick(STAFF), dice.pick(STAFF), dayOf(now())];
    const { scope } = dice.pick(GRANTS);
    const input = { personId: idOf(lender), delegateId: idOf(delegate), scopes: [scope], from: day, to: day };
    const lent = await call(rules.owner, delegateScopes, input);
    rules.delegations = rules.delegations.filter((one) => one.day === day);
    if (lent.ok) rules.delegations.push({ id: lent.value.id, lender, delegate, scope, day });
  },

  async endDelegation({ rules, call }) {
    const ended = rules.delegations.shift();
    if (ended) await call(rules.owner, endDelegation, { delegationId: ended.id });
  },

  async offboard(stage) {
    const { dice, rules, call, idOf } = stage;
    const [gone] = rules.offboarded;
    if (gone) {
      rules.offboarded.clear();
      await call(rules.owner, reinstatePerson, { personId: idOf(gone) });
      return;
    }
    // Stan stays, since what is counted toward a recipient's limits follows their entry.
    const name = dice.pick(["odile", "carl", "priya"]);
    if (!(await call(rules.owner, offboardPerson, await asRead(stage, name))).ok) return;
    rules.offboarded.add(name);
    takeAuthority(rules, name);
  },

  async handOver(stage) {
    const { dice, rules, call } = stage;
    const heir = dice.pick(STAFF);
    if (!(await call(rules.owner, transferOwnership, await asRead(stage, heir))).ok) return;
    rules.owner = heir;
    takeAuthority(rules, heir);
  },

  async leave({ dice, rules, call, idOf, now }) {
    const [name, day] = [dice.pick(["clara", "sunil"]), dayOf(now())];
    const input = { personId: idOf(name), from: day, to: day };
    if (rules.away.delete(`${name} ${day}`)) await call(rules.owner, removeLeave, input);
    else if ((await call(rules.owner, addLeave, input)).ok) rules.away.add(`${name} ${day}`);
  },

  async suppress({ rules, call }) {
    const value = "clara@reader.example";
    if (rules.suppressed.delete("clara")) await call(rules.owner, removeSuppression, { value });
    else if ((await call(rules.owner, addSuppressions, { entries: [{ value, reason: "She asked" }] })).ok)
      rules.suppressed.add("clara");
  },

  async pause({ dice, rules, call, idOf }) {
    const [paused] = rules.paused;
    if (!paused && dice.chance(60)) return;
    const what = paused ?? dice.pick(["everything", "desk", "ledger"]);
    await call(rules.owner, paused ? resume : pause, what === "everything" ? {} : { agentId: idOf(what) });
    if (!rules.paused.delete(what)) rules.paused.add(what);
  },

  async settings(stage) {
    const { dice, rules, call } = stage;
    const changed = {
      dial: dice.pick(["nothing", "middle", "everything", "everything"]),
      messagesPerPersonPerHour: dice.pick([1, 2, 3]),
      approvalMinutes: dice.pick([1, 30, 240]),
      undoSeconds: dice.pick([0, 0, 10]),
    };
    const settings = { ...changed, connectors: dice.chance(25) ? {} : { payment: dice.pick(CONNECTORS) } };
    if ((await call(rules.owner, changeRegister, { version: await registerVersion(stage), settings })).ok)
      Object.assign(rules.register, changed);
  },

  async twoPeople(stage) {
    const { rules, call } = stage;
    const edit = rules.twoPeople ? { removeClass: LARGE_PAYMENTS.id } : { saveClass: LARGE_PAYMENTS };
    if ((await call(rules.owner, changeRegister, { version: await registerVersion(stage), ...edit })).ok)
      rules.twoPeople = !rules.twoPeople;
  },
} satisfies Record<string, (stage: Stage) => Promise<void>>;
