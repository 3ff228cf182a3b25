import { expect, test } from "vitest";
import { STATES } from "@/lib/contract/draft";
import { describeProgress } from "./describe-progress";

test("only a receipt earns Sent, and only a person Approved", () => {
  const every = STATES.flatMap((state) =>
    (["receipt", "agent", "person", "outbox"] as const).flatMap((confirmedBy) =>
      (["person", "register"] as const).map((clearedBy) => ({
        kind: "email" as const,
        state,
        confirmedBy,
        clearedBy,
      })),
    ),
  );
  const saying = (label: string, column: "confirmedBy" | "clearedBy") =>
    new Set(
      every
        .filter((one) => describeProgress(one).label === label)
        .map((one) => `${one.state} ${one[column]}`),
    );
  expect(saying("Sent", "confirmedBy")).toEqual(new Set(["done receipt"]));
  expect(saying("Not delivered", "confirmedBy")).toEqual(new Set(["done outbox"]));
  expect(saying("Approved", "clearedBy")).toEqual(new Set(["cleared person"]));
});
