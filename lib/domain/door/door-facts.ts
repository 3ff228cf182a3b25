import type { RevisionContext } from "@/lib/contract/draft";
import { HOUR } from "@/lib/contract/duration";
import { LIMITS } from "@/lib/contract/limits";
import type { Payload } from "@/lib/contract/payload";
import { readCompany } from "../directory/company";
import { broaden } from "../directory/identity";
import { openRevision } from "../drafts/revision";
import { existing, type Read, type SteadyRead } from "../record/read";
import type { Row } from "../record/rows";
import { readRegister, type Register } from "../register/current-register";
import { type Act, describeAct } from "./act";
import { type Blind, gatherPart } from "./gather-part";
import { type BankChanges, readBankChanges } from "./bank-changes";
import { type Precedent, readPrecedents } from "./precedents";
import type { Reading } from "./reading";
import { readRecipient, type Recipient } from "./recipient";
import { nameKey } from "./text/sign-off";

/** What stands at the Door. It has no `draftId` until it has been accepted. */
export type Subject = {
  draftId?: string;
  agentId: string;
  payload: Payload;
  context: RevisionContext;
  reading: Reading;
  /** The marks that a stored revision has been held for so far. A new revision has none. */
  heldFor?: readonly string[];
};

/** Everything that any rule may look at. */
export type DoorFacts = Subject & {
  act: Act;
  agent: Row<"Agent">;
  company: Row<"Company">;
  register: Register;
  /** Whether the name or the address that it would leave under is a person's. */
  impersonates: boolean;
  /** Colleagues whose name the text is signed with. */
  signedAs: Row<"Person">[];
  recipients: Recipient[];
  /** The agent's other messages, or none where there are too few to matter. */
  agentTraffic: readonly Row<"Traffic">[];
  /** The words of every message in the recipients' traffic, by revision. */
  earlier: ReadonlyMap<string, Reading>;
  /** Other payments with this one's reference. */
  sameReference: Row<"Draft">[];
  precedents: Precedent[];
  bankChanges: BankChanges;
  blind: Blind;
};

const ABOUT_RECIPIENTS = [
  "suppression",
  "directory",
  "hours",
  "leave",
  "rate",
  "flood",
  "duplicate",
  "class",
];

/** `proposed` is for trying a Register that has not been saved. */
export async function readDoorFacts(read: Read, subject: Subject, proposed?: Register): Promise<DoorFacts> {
  const { draftId, agentId, payload, context, reading } = subject;
  const { company, inForce, agent } = await read.steady(readSettings, agentId);
  const register = proposed ?? inForce;
  const act = describeAct(payload, register, company);
  const blind: Blind = new Map();
  const outward = act.recipients.length > 0 ? await readOutward(read, subject, act, register, blind) : NOBODY;
  const { reference } = act;
  const referenced = reference
    ? await gatherPart(blind, ["duplicate"], () => read.all("Draft", { reference }))
    : undefined;
  const sender = "from" in payload ? payload.from : agent;
  return {
    draftId,
    agentId,
    payload,
    context,
    reading,
    act,
    agent,
    company,
    register,
    blind,
    impersonates: (await gatherPart(blind, ["identity"], () => isAPerson(read, sender))) ?? false,
    sameReference: referenced?.filter(({ id }) => id !== draftId) ?? [],
    precedents: (await gatherPart(blind, ["duplicate"], () => readPrecedents(read, subject, act))) ?? [],
    bankChanges: await readBankChanges(read, draftId, act),
    ...outward,
  };
}

async function readSettings(
  read: SteadyRead,
  agentId: string,
): Promise<Pick<DoorFacts, "company" | "agent"> & { inForce: Register }> {
  const [company, inForce, agent] = await Promise.all([
    readCompany(read),
    readRegister(read),
    existing(read, "Agent", agentId),
  ]);
  return { company, inForce, agent };
}

type Outward = Pick<DoorFacts, "recipients" | "signedAs" | "agentTraffic" | "earlier">;

const NOBODY: Outward = { recipients: [], signedAs: [], agentTraffic: [], earlier: new Map() };

/** The facts about an act that writes to someone. */
async function readOutward(
  read: Read,
  { draftId, agentId, reading }: Subject,
  act: Act,
  { duplicateWindowHours, messagesPerAgentPerHour }: Register,
  blind: Blind,
): Promise<Outward> {
  const window = Math.max(1, duplicateWindowHours) * HOUR;
  const named = act.recipients.slice(0, LIMITS.recipients);
  const recipients = await gatherPart(blind, ABOUT_RECIPIENTS, () =>
    Promise.all(named.map((identity) => readRecipient(read, identity, draftId, window))),
  );
  if (!recipients) return NOBODY;
  const [signedAs = [], sent = [], earlier = NOBODY.earlier] = await Promise.all([
    gatherPart(blind, ["identity"], () => colleaguesNamed(read, reading.signOffs)),
    gatherPart(blind, ["flood"], () => readFlood(read, agentId, messagesPerAgentPerHour)),
    gatherPart(blind, ["duplicate"], () => readEarlier(read, duplicateWindowHours > 0 ? recipients : [])),
  ]);
  return { recipients, signedAs, agentTraffic: sent.filter((row) => row.draftId !== draftId), earlier };
}

/** Counted first, since a busy agent with a high limit has very many. */
async function readFlood(read: Read, party: string, limit: number): Promise<readonly Row<"Traffic">[]> {
  if ((await read.count("Traffic", { party }, "at", HOUR)) < limit) return [];
  const sent = await read.recent("Traffic", { party }, "at", HOUR);
  return sent.length < limit ? [] : sent;
}

/** Whether an agent's name or address is one that a person in the Directory has. */
export function isAPerson(
  read: Read,
  { name, address }: { name: string; address: string },
): Promise<boolean> {
  return read.steady(isTaken, name, address);
}

async function isTaken(read: SteadyRead, name: string, address: string): Promise<boolean> {
  const namesakes = await read.all("Person", { nameKey: nameKey(name) });
  return (
    namesakes.some(({ active }) => active) ||
    (await read.one("Identity", { broad: broaden(address) })) !== undefined
  );
}

async function colleaguesNamed(read: Read, keys: string[]): Promise<Row<"Person">[]> {
  const found = await Promise.all(
    keys.flatMap((key) =>
      (["owner", "staff"] as const).flatMap((kind) => [
        read.all("Person", { kind, nameKey: key }),
        read.all("Person", { firstNameKey: key, kind }),
      ]),
    ),
  );
  return [...new Map(found.flat().map((person) => [person.id, person])).values()];
}

async function readEarlier(read: Read, recipients: Recipient[]): Promise<Map<string, Reading>> {
  const ids = new Set(recipients.flatMap(({ traffic }) => traffic.map(({ revisionId }) => revisionId)));
  const revisions = await Promise.all([...ids].map((id) => existing(read, "Revision", id)));
  return new Map(revisions.map((revision) => [revision.id, openRevision(revision).reading]));
}
