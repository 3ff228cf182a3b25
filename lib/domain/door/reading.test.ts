import { expect, test } from "vitest";
import type { Evidence } from "@/lib/contract/draft";
import { payment } from "@/test/company";
import { Reading } from "./reading";

function supportOf(changes: object, quote: string) {
  const evidence = [{ source: "orders", quote, verified: true }] as Evidence[];
  const { figures } = new Reading({ payload: payment(changes), payloadHash: "", evidence });
  return figures[0]?.supportedBy ?? null;
}

test.each([
  ["M&S", "£12m"],
  ["Million Threads", "£12,000,000"],
  ["May & Sons", "12 May"],
])("a payment's amount is not read together with the payee %s", (payee, misreading) => {
  expect(supportOf({ amount: "12", payee }, "£12.00")).toBe(0);
  expect(supportOf({ amount: "12", payee }, misreading)).toBeNull();
});

test("a figure in the reference never stands in for an amount in a currency that prose is not read for", () => {
  expect(supportOf({ amount: "900000", currency: "MOP", reference: "Order of £12" }, "£12")).toBeNull();
});
