import { rightTo } from "@/lib/contract/agent";
import type { Proposal, RevisionContext } from "@/lib/contract/draft";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { AttachmentDigest, Payload, ProposedPayload, Sender } from "@/lib/contract/payload";
import { sha256Hex } from "@/lib/proof/digest";
import { sealPayload } from "@/lib/proof/salted";
import { recallAgent } from "../directory/authenticate-agent";
import { readCompany } from "../directory/company";
import { normaliseIdentity, normalisePhone } from "../directory/identity";
import { describeAct } from "../door/act";
import type { Subject } from "../door/door-facts";
import { sanitiseHtml } from "../door/text/html";
import { verifyEvidence } from "../evidence/verify-evidence";
import type { Installation } from "../installation";
import type { Row } from "../record/rows";
import { readRegister, type Register } from "../register/current-register";
import { openRevision } from "./revision";

/** A revision that has been normalised, hashed and read, but not yet put to the Door. */
export type Prepared = Subject & { bytes: Uint8Array; payloadHash: string };

type File = { id: string; content: Buffer<ArrayBuffer> };

/** The heavy part of a submission: normalises and hashes it, and stores its attachments. */
export async function prepareAndStore(
  app: Installation,
  agentId: string,
  given: Proposal,
): Promise<Outcome<Prepared>> {
  const outcome = await prepareRevision(app, agentId, given);
  if (!outcome.ok) return outcome;
  const { may } = await recallAgent(app, agentId);
  if (rightTo(may, given.payload) !== "none") await storeFiles(app, outcome.value.files);
  return { ok: true, value: outcome.value.prepared };
}

export async function prepareRevision(
  app: Installation,
  agentId: string,
  { payload: proposed, evidence, ...declared }: Proposal,
): Promise<Outcome<{ prepared: Prepared; files: File[] }>> {
  const { name, address } = await recallAgent(app, agentId);
  const { company } = await recallSettings(app);
  const files: File[] = [];
  const payload = normalise(proposed, { name, address }, company.country, files);
  if (!payload.ok) return payload;
  const context = { evidence: await verifyEvidence(app, evidence), ...declared };
  return { ok: true, value: { prepared: await seal(app, agentId, payload.value, context), files } };
}

/** Hashes a payload that is already in its final form. */
export async function seal(
  app: Installation,
  agentId: string,
  final: Payload,
  context: RevisionContext,
): Promise<Prepared> {
  const { company, register } = await recallSettings(app);
  const { bytes, hash: payloadHash } = sealPayload(final);
  const { payload, reading } = openRevision({ bytes, payloadHash, context });
  reading.prepareFor(describeAct(payload, register, company));
  return { agentId, payload, context, reading, bytes, payloadHash };
}

/** Attachments are too large for the writer. They are stored first, under their digest, which the hash covers. */
async function storeFiles(app: Installation, files: File[]): Promise<void> {
  const createdAt = app.clock.now();
  for (const file of files) {
    await app.pool.query(
      `INSERT INTO "Attachment" (id, content, "createdAt") VALUES ($1, $2, $3)
       ON CONFLICT (id) DO UPDATE SET "createdAt" = excluded."createdAt"`,
      [file.id, file.content, createdAt],
    );
  }
}

export function recallSettings(app: Installation): Promise<{ company: Row<"Company">; register: Register }> {
  return app.memo.get("register", "settings", async () => {
    const read = app.read();
    return { company: await readCompany(read), register: await readRegister(read) };
  });
}

function normalise(
  proposed: ProposedPayload,
  from: Sender,
  country: string,
  files: File[],
): Outcome<Payload> {
  if (proposed.kind === "email") {
    const attachments = proposed.attachments?.map(({ name, type, content: base64 }): AttachmentDigest => {
      const content = Buffer.from(base64, "base64");
      const sha256 = sha256Hex(content);
      files.push({ id: sha256, content });
      return { name, type, size: content.length, sha256 };
    });
    const html = proposed.html === undefined ? undefined : sanitiseHtml(proposed.html);
    return { ok: true, value: { ...proposed, from, html, attachments } };
  }
  if (proposed.kind !== "message") return { ok: true, value: proposed };
  if (proposed.channel === "chat") {
    if (normaliseIdentity(proposed.to, country)) return { ok: true, value: { ...proposed, from } };
    return failure("invalid", "payload.to: Give one chat handle, like slack:U024BE7LH");
  }
  const to = normalisePhone(proposed.to, country);
  if (to) return { ok: true, value: { ...proposed, from, to } };
  return failure("invalid", "payload.to: Give one phone number, like +447700900123");
}
