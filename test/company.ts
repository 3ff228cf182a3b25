import type { z } from "zod";
import type { companyFile } from "@/lib/contract/company-file";

export type CompanyInput = z.input<typeof companyFile>;

/** An invented company. Tests call its people by the part of their address before the @. */
export function testCompany(changes: Partial<CompanyInput> = {}): CompanyInput {
  return {
    company: { name: "Harbour Books", country: "GB", timeZone: "Europe/London", currency: "GBP" },
    agents: [
      {
        name: "desk",
        address: "desk@harbour.example",
        may: { email: "commit", message: "commit", tool: "commit", payment: "propose" },
      },
      {
        name: "ledger",
        address: "ledger@harbour.example",
        may: { email: "propose", payment: "propose", "tool:change_bank_details": "propose" },
      },
    ],
    actions: [
      { name: "find_order", effect: "read" },
      { name: "tag_order", effect: "internal" },
      { name: "change_bank_details", effect: "external", scope: "vendors" },
    ],
    sources: [{ name: "price-list", text: "Hardback binding: £48 a copy. Delivery: £12 a box." }],
    suppressed: ["gone@reader.example"],
    ...changes,
    /** `changes.people` are added to these, and `changes.register` is merged. */
    people: [
      { name: "Odile Marsh", kind: "owner", identities: ["odile@harbour.example"] },
      {
        name: "Carl Reed",
        kind: "staff",
        identities: ["carl@harbour.example"],
        scopes: [{ scope: "correspondence" }],
      },
      {
        name: "Priya Nair",
        kind: "staff",
        identities: ["priya@harbour.example", "+447700900321"],
        scopes: [{ scope: "pricing" }, { scope: "spend", upTo: "5000.00" }],
      },
      {
        name: "Stan Webb",
        kind: "staff",
        identities: ["stan@harbour.example", "stan.webb@harbour.example", "slack:U0STAN"],
      },
      { name: "Aiko Tanaka", kind: "auditor", identities: ["aiko@audit.example"] },
      { name: "Clara Holt", kind: "client", identities: ["clara@reader.example"] },
      { name: "Sunil Rao", kind: "supplier", identities: ["sunil@paper.example"] },
      ...(changes.people ?? []),
    ],
    register: { dial: "middle", undoSeconds: 0, ...changes.register },
  };
}

export function email(changes = {}) {
  const text = "Dear Clara,\n\nThe proofs have arrived and they look splendid.";
  return { kind: "email" as const, to: ["clara@reader.example"], subject: "Your proofs", text, ...changes };
}

export function payment(changes = {}) {
  const to = { payee: "Rao Paper Ltd", account: "GB33BUKB20201555555555" };
  return {
    kind: "payment" as const,
    ...to,
    amount: "1200.00",
    currency: "GBP",
    reference: "INV-1",
    ...changes,
  };
}

export function tool(name = "publish_notice", args: Record<string, unknown> = { board: "lobby" }) {
  return { kind: "tool" as const, name, arguments: args };
}
