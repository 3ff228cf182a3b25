import { existsSync } from "node:fs";
import { isLoopback } from "@/lib/platform/loopback";
import { stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import type { Settings } from "@/lib/platform/settings";
import { fault, type Finding, ok, warn } from "./finding";

const GB = 1024 ** 3;
const OTHERS = 0o077;

export function checkNode(version: string): Finding {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 20 || (major === 20 && minor >= 19)
    ? ok("Node", `${version}.`)
    : fault("Node", `${version} is too old.`, "Install 20.19 or later.");
}

export function checkAddress({ appUrl, host }: Settings): Finding {
  const { protocol, hostname } = new URL(appUrl);
  return protocol === "https:" || (isLoopback(host) && isLoopback(hostname))
    ? ok("Address", `${appUrl}.`)
    : warn(
        "Address",
        "Other machines can reach it, and APP_URL is not https.",
        "Put a TLS proxy in front, and set APP_URL to its address.",
      );
}

export async function checkDataFolder({ dataDir }: Settings): Promise<Finding> {
  const subject = "Data folder";
  const keys = join(dataDir, "secrets.json");
  if (!existsSync(keys)) {
    const fix = "Run countersign start, or set COUNTERSIGN_DATA and run this as the folder's owner.";
    return fault(subject, `${dataDir} holds no keys that this user can see.`, fix);
  }
  if ((await stat(keys)).mode & OTHERS)
    return fault(subject, "Other users may read the keys.", `Run: chmod 600 ${keys}`);
  if ((await stat(dataDir)).mode & OTHERS)
    return warn(subject, "Other users may look inside it.", `Run: chmod 700 ${dataDir}`);
  const { bavail, bsize } = await statfs(dataDir);
  return bavail * bsize < GB
    ? warn(subject, "Its disk has under 1 GB free.", "Free some space.")
    : ok(subject, `${dataDir} is private, with ${Math.floor((bavail * bsize) / GB)} GB free.`);
}
