// Money: bands decide who approves, and a request to change bank details deserves a second look.
import type { Proposal } from "@/lib/contract/draft";
import { minutesAgo, type Scene, workdaysAgo } from "../scene";

const FOLDWELL = { payee: "Foldwell Packaging", account: "00-00-11 40418822" };
const ALTURA = { payee: "Altura Green Coffee", account: "00-00-27 71930054" };
const KESTREL = { payee: "Kestrel Couriers", account: "00-00-35 22681907" };

function invoice(to: typeof FOLDWELL, reference: string, amount: string, order: string): Proposal {
  return {
    payload: { kind: "payment", ...to, amount, currency: "GBP", reference },
    reason: `Invoice ${reference} is due, and matches its purchase order.`,
    evidence: [{ source: "Purchase orders", quote: order }],
  };
}

function paid(days: number, time: string, approver: string, proposal: Proposal, receipt: string): Scene {
  return workdaysAgo(days, time, async (stage) => {
    const draft = await stage.submit("accounts", proposal);
    await stage.wait(26);
    await stage.approve(approver, draft);
    await stage.carryOut("accounts", draft, receipt);
  });
}

export const PAYABLES: Scene[] = [
  paid(
    9,
    "10:30",
    "ruth",
    invoice(FOLDWELL, "FW-8841", "1140.00", "PO-2207, Foldwell Packaging, printed bags: £1,140.00."),
    "FP-310442",
  ),
  paid(
    7,
    "09:15",
    "ruth",
    invoice(ALTURA, "AG-0937", "7860.00", "PO-2211, Altura Green Coffee, Huila lot: £7,860.00."),
    "FP-311078",
  ),
  paid(
    3,
    "15:10",
    "tomas",
    invoice(FOLDWELL, "FW-8902", "685.50", "PO-2219, Foldwell Packaging, shipping cartons: £685.50."),
    "FP-312615",
  ),
  workdaysAgo(2, "11:45", async (stage) => {
    const draft = await stage.submit("accounts", {
      payload: { kind: "payment", ...FOLDWELL, amount: "685.50", currency: "GBP", reference: "FW-8902" },
      reason: "Foldwell sent a reminder for this invoice.",
    });
    await stage.wait(17);
    await stage.reject("ruth", draft, "Already paid. Their reminder crossed with our payment.");
  }),
  // The agent takes this one and is never heard from, so it ends up needing attention.
  workdaysAgo(2, "15:25", async (stage) => {
    const draft = await stage.submit("accounts", {
      payload: { kind: "payment", ...KESTREL, amount: "214.60", currency: "GBP", reference: "KC-55031" },
      reason: "Kestrel's invoice for two same-day runs is due.",
    });
    await stage.wait(12);
    await stage.approve("ruth", draft);
    await stage.claim("accounts", draft);
  }),
  minutesAgo(205, (stage) =>
    stage.submit(
      "accounts",
      invoice(ALTURA, "AG-0961", "12400.00", "PO-2224, Altura Green Coffee, Nariño lot: £12,400.00."),
    ),
  ),
  minutesAgo(95, (stage) =>
    stage.submit(
      "accounts",
      invoice(KESTREL, "KC-55120", "1932.80", "PO-2226, Kestrel Couriers, monthly deliveries: £1,932.80."),
    ),
  ),
  minutesAgo(64, (stage) =>
    stage.submit("accounts", {
      payload: {
        kind: "tool",
        name: "change_bank_details",
        arguments: { supplier: ALTURA.payee, account: "00-00-92 60114478" },
      },
      resource: {
        id: "suppliers/altura",
        version: "7",
        current: { supplier: ALTURA.payee, account: ALTURA.account },
      },
      reason: "An e-mail in Lucía's name says that Altura has moved banks. I could not confirm it.",
      evidence: [
        {
          source: "E-mail from lucia@altura-greem.example",
          quote: "Please use our new account for the next invoice. It is urgent.",
        },
      ],
    }),
  ),
];
