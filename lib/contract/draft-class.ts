import { z } from "zod";
import { agentName } from "./agent";
import { currencyCode, decimal } from "./money";
import { KINDS, toolName } from "./payload";
import { scopeName } from "./person";
import { label, prose } from "./text";

/** Who a recipient can be. The owner counts as staff; a stranger is not in the Directory. */
export const AUDIENCES = ["staff", "auditor", "client", "supplier", "regulator", "stranger"] as const;
export type Audience = (typeof AUDIENCES)[number];

export const TRAITS = ["price", "commitment", "several_recipients", "attachment", "external_action"] as const;
export type Trait = (typeof TRAITS)[number];

/** A place in a tool's arguments, such as `order.total`. */
export const argumentPath = label(200);

/** Every condition that is given must hold; within one condition, any of its values will do. */
const conditions = z
  .strictObject({
    kinds: z.array(z.enum(KINDS)).min(1),
    to: z.array(z.enum(AUDIENCES)).min(1),
    tags: z.array(label(40).toLowerCase()).min(1).max(50),
    agents: z.array(agentName).min(1).max(50),
    words: z.array(label(100)).min(1).max(100),
    actions: z.array(toolName).min(1).max(100),
    argument: z.strictObject({ path: argumentPath, equals: prose(200).optional() }),
    amountOver: z.strictObject({ amount: decimal, currency: currencyCode }),
    has: z.enum(TRAITS),
  })
  .partial()
  .refine((when) => Object.values(when).some(Boolean), "Give at least one condition");
export type Conditions = z.infer<typeof conditions>;

/** One line of the owner's list of what needs a person. */
export const draftClass = z.strictObject({
  id: z.string().regex(/^[\w-]{1,40}$/),
  name: label(120),
  when: conditions,
  scope: scopeName.optional(),
  /** How many distinct people must approve. */
  people: z.literal([1, 2]).default(1),
  needsPasskey: z.boolean().default(false),
  needsVerifiedEvidence: z.boolean().default(false),
  /** What happens when a rule about time or repetition itself breaks. */
  whenRuleBreaks: z.enum(["stop", "allow"]).default("stop"),
});
export type DraftClass = z.infer<typeof draftClass>;

const STARTING_LIST: z.input<typeof draftClass>[] = [
  { id: "outside", name: "To anyone but staff", when: { to: AUDIENCES.filter((who) => who !== "staff") } },
  { id: "regulator", name: "To a regulator", when: { to: ["regulator"] }, scope: "legal" },
  { id: "price", name: "A price or discount", when: { has: "price" }, scope: "pricing" },
  { id: "commitment", name: "A date, term or commitment", when: { has: "commitment" } },
  { id: "several", name: "More than one recipient", when: { has: "several_recipients" } },
  { id: "attachment", name: "An attachment", when: { has: "attachment" } },
  { id: "payment", name: "A payment", when: { kinds: ["payment"] }, scope: "spend" },
  { id: "external", name: "An external action", when: { has: "external_action" } },
];

export const STARTING_CLASSES: DraftClass[] = STARTING_LIST.map((entry) => draftClass.parse(entry));
