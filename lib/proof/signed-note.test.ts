import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { BROWSER_PRIMITIVES } from "./browser-primitives";
import { checkNote } from "./check-note";
import { NODE_PRIMITIVES } from "./node-primitives";
import { ProofError } from "./proof-error";
import { generateSigner, openNote, parseSigner, signNote } from "./signed-note";

const privateKey = generateSigner("example.test/café");
const signer = parseSigner(privateKey);
const keys = [signer.verifierKey];
const text = "First\n\n— second line\n";
const note = signNote(text, signer);
const signatureLine = note.slice(text.length + 1);

const changeAt = (value: string, i: number) =>
  value.slice(0, i) + (value[i] === "A" ? "B" : "A") + value.slice(i + 1);

describe.each([
  ["the server", NODE_PRIMITIVES],
  ["a browser", BROWSER_PRIMITIVES],
])("on %s", (_, crypto) => {
  test("a note opens, and a stranger's signature beside ours is ignored", () => {
    const cosigned = note + signNote(text, parseSigner(generateSigner("witness"))).slice(text.length + 1);
    expect(checkNote(crypto, cosigned, keys)).toEqual({ text, signedBy: [signer.name] });
  });

  test("changing any one character of the note or the key spoils it", () => {
    for (let i = 0; i < note.length; i++) {
      expect(() => checkNote(crypto, changeAt(note, i), keys)).toThrow(ProofError);
    }
    for (let i = 0; i < signer.verifierKey.length; i++) {
      expect(() => checkNote(crypto, note, [changeAt(signer.verifierKey, i)])).toThrow(ProofError);
    }
  });

  test("a short signature by a trusted key spoils the note, even beside a good one", () => {
    const short = `— ${signer.name} ${signer.sign(text).subarray(0, 30).toString("base64")}\n`;
    expect(() => checkNote(crypto, note + short, keys)).toThrow("was altered");
  });
});

test("another key of the same name is not trusted", () => {
  const impostor = parseSigner(generateSigner(signer.name));
  expect(() => openNote(signNote(text, impostor), keys)).toThrow("not signed by any of the trusted keys");
  expect(openNote(note, [impostor.verifierKey, ...keys])).toBe(text);
});

test.each([
  ["does not end with a line break", note.trimEnd()],
  ["carriage return", note.replaceAll("\n", "\r\n")],
  ["then its signatures", "Text\n"],
  ["then its signatures", `${note}\n`],
  ["does not have the form", `${text}\n- name AAAAAAAA\n`],
  ["not valid base64", note.replace(/=\n$/, "\n")],
  ["too short", `${text}\n— name AAAAAA==\n`],
  ["over 100 signatures", note + signatureLine.repeat(100)],
  ["longer than a million", "x".repeat(1_000_000) + note],
])("a malformed note is refused: %s", (message, malformed) => {
  expect(() => openNote(malformed, keys)).toThrow(message);
});

test.each(["no line break", "a\ttab\n", "\ud800\n"])("the text %j cannot be signed", (bad) => {
  expect(() => signNote(bad, signer)).toThrow(ProofError);
});

test.each(["", "a b", "a+b", "a\nb", "a\u00a0b", "a\0b"])("%j cannot name a key", (name) => {
  expect(() => generateSigner(name)).toThrow("A key's name");
});

test("every generated key parses, whatever its base64 holds", () => {
  for (let i = 0; i < 50; i++)
    expect(parseSigner(generateSigner("a")).verifierKey).toMatch(/^a\+[0-9a-f]{8}\+A/);
});

test("a damaged private key is refused, and the two kinds of key cannot be confused", () => {
  for (let i = 0; i < privateKey.length; i++)
    expect(() => parseSigner(changeAt(privateKey, i))).toThrow(ProofError);
  expect(() => parseSigner(signer.verifierKey)).toThrow("does not start with PRIVATE+KEY+");
  expect(() => openNote(note, [privateKey])).toThrow("This is a private key");
});

test("logging a signer does not reveal its key", () => {
  expect(inspect(signer, { showHidden: true, depth: null })).not.toContain(privateKey.slice(-20));
});
