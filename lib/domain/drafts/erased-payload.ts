import type { Kind, Payload } from "@/lib/contract/payload";

const from = { name: "", address: "" };

/** What stands in for a payload that has been erased, so that whatever reads one still finds its shape. */
export const ERASED_PAYLOADS: Record<Kind, Payload> = {
  email: { kind: "email", from, to: [], subject: "", text: "" },
  message: { kind: "message", from, channel: "chat", to: "", text: "" },
  // ISO 4217's code for no currency.
  payment: { kind: "payment", payee: "", account: "", amount: "0", currency: "XXX", reference: "" },
  tool: { kind: "tool", name: "erased", arguments: {} },
};
