import { expect, test } from "vitest";
import { SampleLog } from "@/test/sample-log";
import { parseCheckpoint } from "./check-checkpoint";
import { openCheckpoint } from "./checkpoint";
import { generateSigner, parseSigner, signNote } from "./signed-note";

const log = SampleLog.ofSize(5);
const { name: origin, verifierKey } = log.signer;
const root = log.head(5).root.toString("base64");
const open = (text: string) => openCheckpoint(signNote(text, log.signer), [verifierKey]);

test.each([0, 5])("a checkpoint of %i entries opens with its key, and parses without", (size) => {
  const head = log.head(size);
  expect(openCheckpoint(log.checkpoint(size), [verifierKey])).toEqual({ origin, ...head });
  expect(parseCheckpoint(log.checkpoint(size))).toEqual({ origin, size, root: new Uint8Array(head.root) });
});

test("extension lines are allowed", () => {
  expect(open(`${origin}\n5\n${root}\nmore\n`).size).toBe(5);
});

test("one trusted key cannot vouch for another's origin", () => {
  const other = parseSigner(generateSigner("other.test"));
  const note = signNote(`${origin}\n5\n${root}\n`, other);
  expect(() => openCheckpoint(note, [verifierKey, other.verifierKey])).toThrow("no trusted key of that name");
});

test.each(["05", "-1", "-0", "+5", "5.0", "1e3", " 5", "0x5", "9007199254740992"])(
  "the size %j is refused",
  (size) => {
    expect(() => open(`${origin}\n${size}\n${root}\n`)).toThrow("size is not a whole number");
  },
);

test.each([
  ["not a checkpoint", `${origin}\n5\n`],
  ["not a checkpoint", `${origin}\n5\n${root}\n\nmore\n`],
  ["not 32 bytes long", `${origin}\n5\nAAAA\n`],
  ["not valid base64", `${origin}\n5\n${root.slice(0, -1)}\n`],
  ["not valid base64", `${origin}\n5\n${"A".repeat(42)}B=\n`],
])("a malformed checkpoint is refused: %s", (message, text) => {
  expect(() => open(text)).toThrow(message);
});
