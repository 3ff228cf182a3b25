import { join } from "node:path";
import { findPackageRoot } from "./package-root";

export const CLIENT_ARCHIVE = "countersign-client.tgz";

/** A file of the stand-alone client, which is built along with the server. */
export function clientFile(name: string): string {
  return join(findPackageRoot(), "dist", "client", name);
}
