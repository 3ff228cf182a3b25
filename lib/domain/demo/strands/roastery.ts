// Routine work inside the company, which the middle dial lets through without a person.
import { minutesAgo, type Scene, workdaysAgo } from "../scene";

const BATCHES = ["house espresso", "single-origin filter", "decaffeinated"];

function morning(days: number): Scene {
  const coffee = BATCHES[days % BATCHES.length]!;
  const runId = `morning-round-${211 - days}`;
  return workdaysAgo(days, `08:${10 + ((days * 7) % 20)}`, async (stage) => {
    const stock = await stage.submit("orders", {
      payload: { kind: "tool", name: "check_stock", arguments: { coffee } },
      runId,
    });
    await stage.carryOut("orders", stock);
    if (days % 2 === 1) return;
    const roast = await stage.submit("orders", {
      payload: { kind: "tool", name: "book_roast", arguments: { coffee, kilos: 30 + days * 5 } },
      reason: "Stock will not cover the open orders.",
      runId,
    });
    await stage.carryOut("orders", roast, `batch-${940 - days}`);
    const text = `Morning, Dev. We are low on ${coffee}, so I have added a batch to the roasting board.`;
    const note = await stage.submit("orders", {
      payload: { kind: "message", channel: "sms", to: "+447700900412", text },
      runId,
    });
    await stage.carryOut("orders", note);
  });
}

export const ROASTERY: Scene[] = [
  ...[10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map(morning),
  minutesAgo(27, (stage) =>
    stage.submit("orders", {
      payload: {
        kind: "tool",
        name: "refund_order",
        arguments: { order: "5528", customer: "Tidewater Café", amount: "18.40" },
      },
      reason: "One kilo of house espresso arrived in a split bag.",
      evidence: [{ source: "Wholesale price list", quote: "House espresso: £18.40 a kilo." }],
    }),
  ),
];
