import type { RevisionContext } from "@/lib/contract/draft";
import { HOUR } from "@/lib/contract/duration";
import { LIMITS } from "@/lib/contract/limits";
import type { Payload } from "@/lib/contract/payload";
import { readCompany } from "../directory/company";
import { broaden } from "../directory/identity";
import { openRevision } from "../drafts/revision";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { readRegister, type Register } from "../register/current-register";
import { type Act, describeAct } from "./act";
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
};

/** `proposed` is for trying a Register that has not been saved. */
export async function readDoorFacts(read: Read, subject: Subject, proposed?: Register): Promise<DoorFacts> {
  const { draftId, agentId, payload, context, reading } = subject;
  const company = await readCompany(read);
  const register = proposed ?? (await readRegister(read));
  const agent = await existing(read, "Agent", agentId);
  const act = describeAct(payload, register, company);
  const speaks = act.recipients.length > 0;
  const window = Math.max(1, register.duplicateWindowHours) * HOUR;
  const recipients = await Promise.all(
    act.recipients
      .slice(0, LIMITS.recipients)
      .map((identity) => readRecipient(read, identity, draftId, window)),
  );
  const sent = speaks ? await read.recent("Traffic", { party: agentId }, "at", HOUR) : [];
  const referenced = act.reference ? await read.all("Draft", { reference: act.reference }) : [];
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
    recipients,
    impersonates: await isAPerson(read, "from" in payload ? payload.from : agent),
    signedAs: speaks ? await colleaguesNamed(read, reading.signOffs) : [],
    agentTraffic:
      sent.length < register.messagesPerAgentPerHour ? [] : sent.filter((row) => row.draftId !== draftId),
    earlier: await readEarlier(read, register.duplicateWindowHours > 0 ? recipients : []),
    sameReference: referenced.filter(({ id }) => id !== draftId),
  };
}

/** Whether an agent's name or address is one that a person in the Directory has. */
export async function isAPerson(
  read: Read,
  { name, address }: { name: string; address: string },
): Promise<boolean> {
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
