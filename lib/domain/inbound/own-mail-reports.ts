// Bounces, complaints and opt-outs. Anyone can write one, so each must be tied to something that we sent.
import type { FailedRecipient } from "@/lib/platform/mail/read-failures";
import { broaden } from "../directory/identity";
import { openRevision } from "../drafts/revision";
import { type Effect, entry, insert } from "../record/effects";
import { existing, type Read } from "../record/read";
import { addSuppression } from "../register/suppression";
import { type Arrival, fingerprintOf } from "./arrival";

type Sent = { draftId: string; revision: number; recipients: string[] };

/** What one address is said to have done. With no `bounce`, it opted out. */
export type Finding = {
  address: string;
  personId?: string;
  draftId?: string;
  bounce?: FailedRecipient & { revision: number };
  listed: boolean;
  /** Set for a bounce that is new. */
  newArrival?: string;
};

/** Empty unless the arrival is a true report on our own messages. */
export async function readFindings(read: Read, arrival: Arrival): Promise<Finding[]> {
  if (arrival.kind === "unreadable" || ("optOut" in arrival && !arrival.optOut)) return [];
  const sent = await findSent(read, arrival.refersTo);
  const wentTo = (address: string): boolean => sent?.recipients.includes(address) ?? false;
  const about = async (address: string): Promise<Finding> => ({
    address,
    personId: (await read.one("Identity", { id: address }))?.personId,
    draftId: wentTo(address) ? sent?.draftId : undefined,
    listed: Boolean(await read.one("Suppression", { value: broaden(address) })),
  });

  if (arrival.kind === "complaint")
    return Promise.all([...new Set(arrival.recipients)].filter(wentTo).map(about));
  if (arrival.kind !== "bounce") {
    const { from, doubt } = arrival;
    // Knowing the Message-ID of mail to that address stands in for authentication.
    const believed = wentTo(from) || (!doubt && (await haveWrittenTo(read, from)));
    return believed ? [await about(from)] : [];
  }
  if (!sent) return [];
  const failures = new Map(
    arrival.failures.filter(({ address }) => wentTo(address)).map((one) => [one.address, one]),
  );
  return Promise.all(
    [...failures.values()].map(async (failed) => {
      const id = fingerprintOf(sent.draftId, sent.revision, failed.address, failed.hard, failed.delayed);
      const newArrival = (await read.one("Arrival", { id })) ? undefined : id;
      return { ...(await about(failed.address)), bounce: { ...failed, revision: sent.revision }, newArrival };
    }),
  );
}

export async function haveWrittenTo(read: Read, identity: string): Promise<boolean> {
  return (await read.count("Traffic", { party: broaden(identity), released: true })) > 0;
}

/** The released e-mail that has one of these Message-IDs. */
async function findSent(read: Read, messageIds: string[]): Promise<Sent | undefined> {
  for (const messageId of messageIds) {
    const [, id, domain] = /^<(drf_\w{1,60}\.\d{1,9})@([^>]+)>$/.exec(messageId) ?? [];
    if (!id || !(await read.one("Release", { id }))) continue;
    const revision = await existing(read, "Revision", id);
    if (revision.context.erased) continue;
    const { payload } = openRevision(revision);
    if (payload.kind !== "email" || payload.from.address.split("@")[1] !== domain?.toLowerCase()) continue;
    const recipients = [payload.to, payload.cc ?? [], payload.bcc ?? []].flat().map((to) => to.toLowerCase());
    return { draftId: revision.draftId, revision: revision.number, recipients };
  }
  return undefined;
}

export function actOnFindings(findings: Finding[], now: Date): Effect[] {
  const effects: Effect[] = [];
  const suppress = new Map<string, string>();
  for (const { address, personId: person, draftId: draft, bounce, listed, newArrival } of findings) {
    if (!bounce && !listed) {
      effects.push(entry("message.opted_out", { draft, person, facts: {}, detail: { from: address } }));
      suppress.set(broaden(address), "They asked not to be written to");
    }
    if (!bounce || !newArrival) continue;
    const { revision, hard } = bounce;
    const reason = explainBounce(bounce);
    effects.push(
      insert("Arrival", { id: newArrival }),
      entry("mail.bounced", { draft, facts: { revision, hard }, detail: { address, reason } }),
    );
    if (hard && !listed) suppress.set(broaden(address), `Mail bounced. ${reason}`);
  }
  return [...effects, ...[...suppress].flatMap(([value, reason]) => addSuppression(value, reason, now))];
}

/** In our own words: the far server's are a stranger's, and this reaches the agent. */
function explainBounce({ hard, delayed, status }: FailedRecipient): string {
  const cause = hard
    ? "The address takes no mail"
    : delayed
      ? "It is delayed, and the mail server is still trying"
      : "The receiving server did not take it, though the address may be good";
  return status ? `${cause} (${status}).` : `${cause}.`;
}
