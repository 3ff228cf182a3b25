import { z } from "zod";
import { decimal, formatMoney, positiveDecimal } from "./money";
import { id, line } from "./text";

const calls = z.int().min(1).max(1_000_000);

export const budgetLimits = z.strictObject({
  daily: decimal.default("20").describe("US dollars a day"),
  monthly: decimal.default("200").describe("US dollars a month"),
  perRun: decimal.default("5").describe("US dollars a run"),
  callsPerRun: calls.default(100),
  callsAtOnce: calls.default(8),
});
export type BudgetLimits = z.infer<typeof budgetLimits>;

/** An agent has only the limits that the owner has given it. */
export type OwnLimits = { [Name in keyof BudgetLimits]: BudgetLimits[Name] | null };

export const DEFAULT_LIMITS: BudgetLimits = budgetLimits.parse({});

export const budgetChange = z.strictObject({
  agentId: id.optional(),
  daily: decimal.nullable(),
  monthly: decimal.nullable(),
  perRun: decimal.nullable(),
  callsPerRun: calls.nullable(),
  callsAtOnce: calls.nullable(),
});

export const WARN_AT_PERCENT = 80;

/** On what a cost rests. The last four are charged at the whole reservation. */
export const BASES = {
  usage: "the provider's count",
  agent: "the agent's word",
  unsent: "the provider was not reached",
  declined: "the provider declined it",
  no_usage: "the provider gave no count that has a price",
  provider_error: "the provider failed",
  broken: "the answer broke off",
  lapsed: "it was never settled",
} as const;
export type Basis = keyof typeof BASES;
export const basis = z.enum(Object.keys(BASES) as Basis[]);

export const reservationRequest = z.strictObject({
  amount: positiveDecimal.describe("The most that it can cost, in US dollars"),
  purpose: line(200),
  runId: id.optional(),
  holdSeconds: z
    .int()
    .min(1)
    .max(86_400)
    .default(3600)
    .describe("If it is not settled by then, the whole amount is charged"),
});

export const settlement = z.strictObject({
  amount: decimal.describe("What it cost, in US dollars: no more than was reserved"),
});

export const reservationView = z.strictObject({
  id: z.string(),
  state: z.enum(["open", "settled"]),
  purpose: z.string(),
  runId: z.string().nullable(),
  reserved: z.string(),
  cost: z.string().nullable(),
  basis: basis.nullable().describe("On what the cost rests"),
  lapsesAt: z.iso.datetime().nullable(),
});
export type ReservationView = z.infer<typeof reservationView>;

/** "$0.00045". Never rounds. */
export function dollars(amount: string): string {
  return formatMoney({ amount, currency: "USD" }).replace("US", "");
}
