// What the API answers. Each schema is held to its type here, and to real answers by a test.
import { z } from "zod";
import { type DraftView, proposal, report, STATES } from "@/lib/contract/draft";
import { FAILURES } from "@/lib/contract/outcome";
import { type Payload, proposedPayload } from "@/lib/contract/payload";
import { instant, sha256 } from "@/lib/contract/text";

const [email, message, payment, tool] = proposedPayload.options;
const from = z.strictObject({ name: z.string(), address: z.string() }).describe("Always the agent itself");
const digest = z.strictObject({ name: z.string(), type: z.string(), size: z.int(), sha256 });

const payload = z.discriminatedUnion("kind", [
  z.strictObject({ ...email.shape, from, attachments: z.array(digest).optional() }),
  z.strictObject({ ...message.shape, from }),
  payment,
  tool,
]) satisfies z.ZodType<Payload>;

const verdict = z.strictObject({
  rule: z.string(),
  outcome: z.enum(["pass", "hold", "refuse"]),
  reason: z.string(),
  retryAt: instant.optional(),
  broke: z.literal(true).optional().describe("The rule itself failed"),
});

const evidence = proposal.shape.evidence.unwrap().element.extend({
  verified: z.boolean().describe("The quote is in an approved source"),
  sourceVersion: z.int().optional(),
});

const receipt = z.looseObject({
  at: instant,
  via: z.string().describe("The name of the credential that was used"),
  reply: z.string(),
  result: z.string().optional().describe("An MCP tool's whole result, as JSON"),
  reference: z.string().optional(),
  resourceVersion: z.string().optional(),
  recipients: z
    .array(z.strictObject({ address: z.string(), accepted: z.boolean(), reply: z.string().optional() }))
    .optional(),
});

const decision = z.strictObject({
  type: z.enum(["approved", "rejected", "returned", "cancelled"]),
  by: z.string(),
  words: z.string(),
  at: instant,
});

export const draft = z.strictObject({
  id: z.string(),
  url: z.string().describe("The page where a person decides"),
  state: z.enum(STATES),
  stateReason: z.string().describe("Why it is in this state, in plain words"),
  next: z.enum(["wait", "claim", "report", "revise"]).nullable().describe("What the agent should do now"),
  revision: z.int(),
  edited: z.boolean().describe("A person changed the payload"),
  salt: z.string(),
  payloadHash: sha256.describe("SHA-256 of the RFC 8785 JSON of {payload, salt}"),
  ...proposal.shape,
  payload: payload.describe("Exactly what is approved and carried out"),
  evidence: z.array(evidence),
  erased: z
    .enum(["email", "message", "payment", "tool"])
    .optional()
    .describe("Its content was erased, so the payload is a blank of this kind"),
  verdicts: z.array(verdict).describe("What each rule of the Door said"),
  scopes: z.array(z.string()).describe("The scopes that must approve it"),
  carriedOutBy: z.enum(["countersign", "agent"]),
  clearedBy: z.enum(["person", "register"]).nullable(),
  decision: decision.nullable().describe("A person's latest decision, with their words"),
  confirmedBy: z.enum(["receipt", "agent", "person", "outbox"]).nullable(),
  receipt: receipt.nullable().describe("What the receiving system returned"),
  report: report.nullable().describe("What the agent says happened"),
  createdAt: instant,
  expiresAt: instant.describe("When the clock ends this state"),
  retryAt: instant.nullable().describe("When it will leave or, if refused, could"),
}) satisfies z.ZodType<DraftView>;

export const draftPage = z.strictObject({
  drafts: z.array(draft),
  nextCursor: z.string().nullable().describe("Null on the last page"),
});

export const problemDocument = z.strictObject({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.enum(Object.keys(FAILURES)).describe("Stable: branch on this"),
  detail: z.string(),
  fields: z.record(z.string(), z.string()).optional().describe("What is wrong with each field, by its path"),
  retryAt: instant.optional().describe("When trying again could help"),
});
