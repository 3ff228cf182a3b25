import { existsSync } from "node:fs";
import { aptRecipes, findOnPath, installProgram } from "@/lib/platform/install-program";
import { OperatorError } from "@/lib/platform/operator-error";

// The headless shell is the same engine without a window around each page, which is far lighter.
const ON_PATH = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const ON_MACOS = ["Chromium", "Google Chrome"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);

function search(): string | undefined {
  return ON_PATH.map(findOnPath).find(Boolean) ?? ON_MACOS.find((path) => existsSync(path));
}

/** The browser for tests: CHROMIUM_PATH, else the machine's own, installed if need be. */
export async function findChromium(): Promise<string> {
  const found = process.env.CHROMIUM_PATH || search();
  if (found) return found;
  await installProgram("Chromium", [
    ...aptRecipes("chromium-headless-shell"),
    ...aptRecipes("chromium"),
    [["brew", "install", "--cask", "google-chrome"]],
  ]);
  const installed = search();
  if (installed) return installed;
  throw new OperatorError("Chromium is not on PATH. Set CHROMIUM_PATH to where it is.");
}
