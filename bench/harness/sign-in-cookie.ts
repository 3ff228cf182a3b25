import { launchChromium } from "@/scripts/launch-chromium";
import { type Env, runCommand } from "@/test/command";

/** Signs in as a person would, and returns the `Cookie` header for further requests. */
export async function signInCookie(address: string, env: Env): Promise<string> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto((await runCommand(["sign-in", address], env)).stdout.trim());
    await page.getByRole("button", { name: "Sign in" }).click();
    await page.waitForURL((url) => !url.pathname.startsWith("/sign-in"));
    return (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  } finally {
    await browser.close();
  }
}
