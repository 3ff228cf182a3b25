import type { Browser, BrowserContextOptions, Page } from "playwright";
import { type Env, runCommand } from "@/test/command";
import { pressSignIn } from "@/test/plain-person";

/** Redeems a sign-in link as its page's button does, and returns the `Cookie` header for further requests. */
export async function signInCookie(address: string, env: Env): Promise<string> {
  const link = (await runCommand(["sign-in", address], env)).stdout.trim();
  const { cookie } = await pressSignIn(new URL(link).origin, link);
  if (!cookie) throw new Error(`${address} could not sign in`);
  return cookie;
}

/** A blank page in a browser profile that has the session and nothing in its cache. */
export async function signedInPage(
  browser: Browser,
  { url, cookie }: { url: string; cookie: string },
  options: BrowserContextOptions,
): Promise<Page> {
  const page = await browser.newPage({ ...options, baseURL: url });
  const [name = "", value = ""] = cookie.split("=");
  await page.context().addCookies([{ name, value, url }]);
  return page;
}
