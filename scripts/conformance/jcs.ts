// RFC 8785 vectors, from github.com/cyberphone/json-canonicalization.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { canonicalJson } from "@/lib/proof/canonical";
import type { Check } from "./check";

export function jcsChecks(folder: string): Check[] {
  const read = (...path: string[]): string => readFileSync(join(folder, ...path), "utf8");
  return readdirSync(join(folder, "input")).map((file) => ({
    name: file,
    run() {
      const canonical = canonicalJson(JSON.parse(read("input", file)));
      assert.equal(canonical, read("output", file));
      const hex = read("outhex", `${basename(file, ".json")}.txt`).replace(/\s/g, "");
      assert.equal(Buffer.from(canonical).toString("hex"), hex);
    },
  }));
}
