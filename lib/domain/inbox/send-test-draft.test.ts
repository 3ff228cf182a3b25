import { expect, test } from "vitest";
import { mailAddressOf } from "./send-test-draft";

test("a chat handle with an @ in it is not taken for the owner's address", () => {
  expect(mailAddressOf({ identities: ["matrix:@odile:harbour.example", "odile@harbour.example"] })).toBe(
    "odile@harbour.example",
  );
});
