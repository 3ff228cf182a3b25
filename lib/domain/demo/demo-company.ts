import type { z } from "zod";
import type { companyFile } from "@/lib/contract/company-file";

export const DEMO_ZONE = "Europe/London";

const DAY_SHIFT = ["06:00-14:30"];

/** Invented, as are its people. The story calls each by the part of their address before the @. */
export const DEMO_COMPANY: z.input<typeof companyFile> = {
  company: { name: "Larkfield Coffee", country: "GB", timeZone: DEMO_ZONE, currency: "GBP" },
  people: [
    { name: "Imogen Achebe", kind: "owner", identities: ["imogen@larkfield.example"] },
    {
      name: "Tomas Lindqvist",
      kind: "staff",
      identities: ["tomas@larkfield.example", "slack:U0TOMAS"],
      tags: ["wholesale"],
      scopes: [{ scope: "correspondence" }, { scope: "pricing" }, { scope: "spend", upTo: "2500.00" }],
    },
    {
      name: "Ruth Okafor",
      kind: "staff",
      identities: ["ruth@larkfield.example"],
      tags: ["finance"],
      scopes: [{ scope: "spend", upTo: "10000.00" }, { scope: "vendors" }],
    },
    {
      name: "Hana Sato",
      kind: "staff",
      identities: ["hana@larkfield.example"],
      scopes: [{ scope: "hiring" }, { scope: "legal" }],
    },
    {
      name: "Dev Malhotra",
      kind: "staff",
      identities: ["dev@larkfield.example", "+447700900412"],
      tags: ["roastery"],
      hours: { mon: DAY_SHIFT, tue: DAY_SHIFT, wed: DAY_SHIFT, thu: DAY_SHIFT, fri: DAY_SHIFT },
    },
    {
      name: "Wren Calloway",
      kind: "staff",
      identities: ["wren@larkfield.example", "slack:U0WREN"],
      tags: ["deliveries"],
    },
    { name: "Gareth Pryce", kind: "auditor", identities: ["gareth@pryce-audit.example"] },
    { name: "Maeve Donnelly", kind: "client", identities: ["maeve@tidewater-cafe.example", "+447700900577"] },
    {
      name: "Yusuf Karim",
      kind: "client",
      identities: ["yusuf@northgate-hotel.example"],
      tags: ["key account"],
    },
    { name: "Bea Fontaine", kind: "client", identities: ["bea@paperlantern.example"] },
    { name: "Colm Whitaker", kind: "client", identities: ["colm@station-kiosk.example"] },
    { name: "Lucía Restrepo", kind: "supplier", identities: ["lucia@altura-green.example"] },
    { name: "Neil Sandhu", kind: "supplier", identities: ["neil@foldwell.example"] },
    { name: "Frances Oyelaran", kind: "regulator", identities: ["frances@food-safety.example"] },
  ],
  agents: [
    {
      name: "orders",
      address: "orders@larkfield.example",
      may: { email: "commit", message: "commit", tool: "commit", payment: "propose" },
    },
    {
      name: "accounts",
      address: "accounts@larkfield.example",
      may: { email: "propose", payment: "propose", "tool:change_bank_details": "propose" },
    },
  ],
  channels: [{ name: "Texts" }],
  actions: [
    { name: "check_stock", effect: "read" },
    { name: "book_roast", effect: "internal" },
    { name: "refund_order", effect: "external", scope: "spend", amountAt: "amount" },
    {
      name: "change_bank_details",
      effect: "external",
      scope: "vendors",
      payeeAt: "supplier",
      accountAt: "account",
    },
  ],
  sources: [
    {
      name: "Wholesale price list",
      text: [
        "House espresso: £18.40 a kilo.",
        "Single-origin filter: £24.00 a kilo.",
        "Decaffeinated: £21.50 a kilo.",
        "Standing orders earn a discount of 5%.",
        "Barista training: £320 a session.",
      ].join("\n"),
    },
    {
      name: "Purchase orders",
      text: [
        "PO-2207, Foldwell Packaging, printed bags: £1,140.00.",
        "PO-2211, Altura Green Coffee, Huila lot: £7,860.00.",
        "PO-2219, Foldwell Packaging, shipping cartons: £685.50.",
        "PO-2224, Altura Green Coffee, Nariño lot: £12,400.00.",
        "PO-2226, Kestrel Couriers, monthly deliveries: £1,932.80.",
      ].join("\n"),
    },
  ],
  suppressed: ["colm@station-kiosk.example"],
  register: { dial: "middle" },
};
