import { z } from "zod";
import { argumentPath, draftClass, STARTING_CLASSES } from "./draft-class";
import { toolName } from "./payload";
import { scopeName } from "./person";
import { label } from "./text";

export const DIALS = ["nothing", "middle", "everything"] as const;
export const EFFECTS = ["read", "internal", "external"] as const;

const connectorName = label(60);

/** A tool that the owner has registered. Any other tool is `external` and needs the owner. */
export const action = z.strictObject({
  name: toolName,
  effect: z.enum(EFFECTS),
  scope: scopeName.optional(),
  /** Without a connector the agent claims the draft and acts with its own credentials. */
  connector: connectorName.optional(),
  amountAt: argumentPath.optional(),
  /** Where the amount's currency is; without it, amounts are in the company's currency. */
  currencyAt: argumentPath.optional(),
  recipientAt: argumentPath.optional(),
  /** For an action that changes a payee's bank details: where it says whose, and the new account. */
  payeeAt: argumentPath.optional(),
  accountAt: argumentPath.optional(),
});
export type Action = z.infer<typeof action>;

function distinct(names: string[]): boolean {
  return new Set(names).size === names.length;
}

const count = z.int().min(1).max(1_000_000);

/** Everything that the Door enforces. The Register page is drawn from this same definition. */
export const registerSettings = z.strictObject({
  dial: z.enum(DIALS).default("nothing"),
  messagesPerPersonPerHour: count.default(5),
  messagesPerAgentPerHour: count.default(100),
  duplicateWindowHours: z.number().min(0).max(720).default(6),
  decideWithinHours: z.number().positive().max(720).default(72),
  approvalMinutes: z.number().positive().max(10_080).default(1440),
  undoSeconds: z.number().min(0).max(600).default(10),
  draftsPerAgentPerMinute: count.default(600),
  waitingPerAgent: count.default(1000),
  unsupportedFigures: z.enum(["hold", "refuse"]).default("hold"),
  classes: z
    .array(draftClass)
    .max(100)
    .refine((classes) => distinct(classes.map(({ id }) => id)), "Two classes have the same id")
    .default(STARTING_CLASSES),
  actions: z
    .array(action)
    .max(1000)
    .refine((actions) => distinct(actions.map(({ name }) => name)), "Two actions have the same name")
    .default([]),
  /** Which connector carries out payments, texts and chat messages. */
  connectors: z.partialRecord(z.enum(["payment", "sms", "chat"]), connectorName).default({}),
});
export type RegisterSettings = z.infer<typeof registerSettings>;
