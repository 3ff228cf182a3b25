import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { flipBit, SampleLog } from "@/test/sample-log";
import { NODE_PRIMITIVES } from "./node-primitives";
import { planInclusion } from "./plan-proof";
import { ProofError } from "./proof-error";
import { checkTlogProof, formatTlogProof, parseTlogProof } from "./tlog-proof";

const log = SampleLog.ofSize(13);
const keys = [log.signer.verifierKey];
const proof = { index: 10, hashes: log.run(planInclusion(10, 13)), checkpoint: log.checkpoint(13) };
const file = formatTlogProof(proof);
const check = (text: string, leaf = log.leaf(10)) => checkTlogProof(NODE_PRIMITIVES, text, leaf, keys);

test("the file is a header, an index, the hashes, an empty line and the checkpoint", () => {
  const hashes = proof.hashes.map((hash) => `${hash.toString("base64")}\n`).join("");
  expect(file).toBe(`c2sp.org/tlog-proof@v1\nindex 10\n${hashes}\n${proof.checkpoint}`);
  expect(check(file)).toMatchObject({ index: 10, checkpoint: { origin: log.signer.name, size: 13 } });
});

test("the only entry of a tree needs no hashes", () => {
  const only = formatTlogProof({ index: 0, hashes: [], checkpoint: log.checkpoint(1) });
  expect(check(only, log.leaf(0)).index).toBe(0);
});

test("extra data is carried but never taken for the leaf", () => {
  const withExtra = formatTlogProof({ ...proof, extra: log.leaf(10) });
  expect(parseTlogProof(withExtra).extra).toEqual(new Uint8Array(log.leaf(10)));
  expect(check(withExtra).index).toBe(10);
  expect(() => check(withExtra, flipBit(log.leaf(10)))).toThrow("does not show this to be entry 10");
});

test("changing any one character, or cutting the file anywhere, spoils it", () => {
  for (let i = 0; i < file.length; i++) {
    expect(() => check(file.slice(0, i) + (file[i] === "1" ? "2" : "1") + file.slice(i + 1))).toThrow(
      ProofError,
    );
    expect(() => check(file.slice(0, i))).toThrow(ProofError);
  }
});

test.each([
  ["does not start with the line", proof.checkpoint],
  ["no index line", file.replace("index 10\n", "")],
  ["without leading zeros", file.replace("index 10", "index 010")],
  ["extra data is not valid base64", file.replace("index", "extra ?\nindex")],
  ["longer than two million", file + "x".repeat(2_000_000)],
])("a malformed file is refused: %s", (message, malformed) => {
  expect(() => parseTlogProof(malformed)).toThrow(message);
});

test("the checkers bundle for a browser and run with none of Node's globals", async () => {
  const contents = `
    import { BROWSER_PRIMITIVES } from "./browser-primitives";
    import { checkTlogProof } from "./tlog-proof";
    report(checkTlogProof(BROWSER_PRIMITIVES, file, Uint8Array.from(leaf), keys).checkpoint.size);`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, platform: "browser", write: false });
  const sizes: number[] = [];
  const report = (size: number) => sizes.push(size);
  runInNewContext(outputFiles.map((output) => output.text).join(""), {
    atob,
    btoa,
    TextEncoder,
    file,
    leaf: log.leaf(10),
    keys,
    report,
  });
  expect(sizes).toEqual([13]);
});
