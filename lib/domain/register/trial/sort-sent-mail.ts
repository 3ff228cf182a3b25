import { z } from "zod";
import { LIMITS } from "@/lib/contract/limits";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { EmailPayload } from "@/lib/contract/payload";
import { DIALS } from "@/lib/contract/register";
import { excerpt } from "@/lib/contract/text";
import { headerValues, type IncomingMail, readMail, readMailboxes } from "@/lib/platform/mail/read-mail";
import { splitMbox } from "@/lib/platform/mail/split-mbox";
import { readDoorFacts } from "../../door/door-facts";
import { Reading } from "../../door/reading";
import { classRule } from "../../door/rules/class";
import { directory } from "../../door/rules/directory";
import { evidence } from "../../door/rules/evidence";
import { hidden } from "../../door/rules/hidden";
import { suppression } from "../../door/rules/suppression";
import { runDoor } from "../../door/run-door";
import { withoutQuotedHistory } from "../../door/text/quoted-history";
import { accept } from "../../record/decision";
import type { Read } from "../../record/read";
import type { Row } from "../../record/rows";
import { defineVerb } from "../../record/verb";
import { readRegister, type Register } from "../current-register";
import { imagineRows } from "./imagine-rows";

export const MOST_MAILS = 1000;

/** The rules about what is said and to whom. The owner's own sign-off, and when they wrote, prove nothing. */
const RULES = [suppression, directory, evidence, hidden, classRule];

const WRITER: Row<"Agent"> = {
  id: "trial",
  name: "",
  address: "",
  may: { email: "commit" },
  paused: false,
  retired: false,
  version: 1,
  createdAt: new Date(0),
};

/** It could go alone when there is no `why`. */
export type SortedMail = { subject: string; to: string[]; why: string[] };
export type Sorted = { mails: SortedMail[]; unread: number };

/** Judges the owner's own mail as if an agent that may commit had written it. None of it is kept. */
export const sortSentMail = defineVerb({
  name: "try the Register on sent mail",
  input: z.strictObject({
    files: z.array(z.file()).min(1, "Choose a file").max(MOST_MAILS),
    dial: z.enum(DIALS),
  }),
  who: ["owner"],

  async prepare(app, { files, dial }): Promise<Outcome<Sorted>> {
    const raws = (await Promise.all(files.map((file) => file.arrayBuffer()))).flatMap((bytes) =>
      splitMbox(new Uint8Array(bytes)),
    );
    if (raws.length > MOST_MAILS) {
      return failure("too_large", `That is ${raws.length} messages, and the limit is ${MOST_MAILS}.`);
    }
    const read = imagineRows(app.read(), { Agent: () => [WRITER], Traffic: () => [] });
    const register = { ...(await readRegister(read)), dial };
    const mails: SortedMail[] = [];
    for (const raw of raws) {
      const payload = await readMail(raw).then(asPayload, () => undefined);
      if (payload) mails.push(await judge(read, register, payload));
    }
    if (mails.length === 0)
      return failure("invalid", "No sent mail was found. Choose .eml files or an mbox.");
    return { ok: true, value: { mails, unread: raws.length - mails.length } };
  },

  facts: () => Promise.resolve(null),
  decide: (_facts, sorted) => accept(sorted),
});

function asPayload(mail: IncomingMail): EmailPayload | undefined {
  const recipients = [...mail.to, ...mail.cc, ...headerValues(mail, "bcc").flatMap(readMailboxes)];
  const text = withoutQuotedHistory(mail.text);
  if (recipients.length === 0 || text.length > LIMITS.textBytes) return undefined;
  return {
    kind: "email",
    from: { name: WRITER.name, address: WRITER.address },
    to: recipients.map(({ address }) => address),
    subject: mail.subject,
    text,
    attachments: mail.attachments.map(({ name, type, content }) => ({
      name,
      type,
      size: content.length,
      sha256: "",
    })),
  };
}

async function judge(read: Read, register: Register, payload: EmailPayload): Promise<SortedMail> {
  // Not through `readingOf`, which would keep the text in memory.
  const reading = new Reading({ payload, payloadHash: "", evidence: [] });
  const subject = { agentId: WRITER.id, payload, context: { evidence: [] }, reading };
  const { verdicts } = runDoor(await readDoorFacts(read, subject, register), read.now, undefined, RULES);
  return {
    subject: excerpt(payload.subject, 120) || "(no subject)",
    to: payload.to.slice(0, LIMITS.recipients),
    why: verdicts.filter(({ outcome }) => outcome !== "pass").map(({ reason }) => reason),
  };
}
