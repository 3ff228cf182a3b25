import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { z } from "zod";

/** Every claim says that the key signed `checkpoint`, and most say something more. */
export type Claim = { checkpoint: string } & (
  | { kind: "checkpoint" }
  | { kind: "signing"; signingKey: string }
  | { kind: "leaves"; leaves: readonly Uint8Array[] }
  | { kind: "inclusion"; index: number; leaf: Uint8Array; proof: readonly Uint8Array[] }
  | { kind: "consistency"; older: string; proof: readonly Uint8Array[] }
);

const DEBIAN_GOPATH = "/usr/share/gocode";
const INSTALL = "Install Debian's golang-go and golang-golang-x-mod-dev.";
const DRIVER = fileURLToPath(new URL("main.go", import.meta.url));
const BUILD_CACHE = fileURLToPath(new URL("../../node_modules/.cache/go-build", import.meta.url));

/** For each claim, null if Go's sumdb packages accept it, or else their objection. Needs no network. */
export function askGoVerifier(verifierKey: string, claims: readonly Claim[]): (string | null)[] {
  if (!existsSync(`${DEBIAN_GOPATH}/src/golang.org/x/mod/sumdb`)) {
    throw new Error(`Go's sumdb packages are missing. ${INSTALL}`);
  }
  const run = spawnSync("go", ["run", DRIVER, verifierKey], {
    input: claims.map((claim) => JSON.stringify(claim, bytesAsBase64)).join("\n"),
    env: {
      ...process.env,
      GO111MODULE: "off",
      GOPATH: DEBIAN_GOPATH,
      GOCACHE: BUILD_CACHE,
      CGO_ENABLED: "0",
    },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  // A driver that fails also breaks the pipe to it, and its own words say more than that error.
  if (run.status !== 0) {
    throw new Error(`The Go verifier did not run: ${run.stderr || `${run.error?.message}. ${INSTALL}`}`);
  }
  const verdicts = run.stdout
    .split("\n")
    .slice(0, -1)
    .map((line): unknown => JSON.parse(line));
  return z.array(z.string().nullable()).length(claims.length).parse(verdicts);
}

/** Reads from `this`, because a Buffer has been through its own `toJSON` before a replacer sees it. */
function bytesAsBase64(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  return original instanceof Uint8Array ? Buffer.from(original).toString("base64") : value;
}
