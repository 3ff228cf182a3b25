import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let made: { key: string; cert: string } | undefined;

/** A self-signed certificate for 127.0.0.1, made afresh so that the repository holds no private key. */
export function loopbackCertificate(): { key: string; cert: string } {
  if (made) return made;
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "prime256v1" });
  const key = privateKey.export({ type: "pkcs8", format: "pem" }).toString();
  const folder = mkdtempSync(join(tmpdir(), "countersign-tls-"));
  try {
    writeFileSync(join(folder, "key.pem"), key);
    const args = "req -x509 -key key.pem -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    made = { key, cert: execFileSync("openssl", args.split(" "), { cwd: folder, encoding: "utf8" }) };
    return made;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
