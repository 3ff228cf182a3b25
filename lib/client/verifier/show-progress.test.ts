import { expect, test } from "vitest";
import { showProgress } from "./show-progress";

test.each([
  [true, "\r\u001b[KChecking leaves.jsonl: 250,000 of 1,000,000 (25%)\r\u001b[K"],
  [false, ""],
])("progress is one line on a terminal, and nothing elsewhere (terminal: %s)", (isTTY, expected) => {
  let written = "";
  const progress = showProgress("Checking", { isTTY, write: (text) => (written += text) });
  progress.tell("leaves.jsonl", 250_000, 1_000_000);
  progress.clear();
  expect(written).toBe(expected);
});
