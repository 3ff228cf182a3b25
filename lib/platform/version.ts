import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findPackageRoot } from "./package-root";

const manifest = readFileSync(join(findPackageRoot(), "package.json"), "utf8");

export const VERSION = (JSON.parse(manifest) as { version: string }).version;
