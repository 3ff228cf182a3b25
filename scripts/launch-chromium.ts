import { type Browser, chromium } from "playwright";
import { findChromium } from "./find-chromium";

export async function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: await findChromium(), args: ["--disable-background-networking"] });
}
