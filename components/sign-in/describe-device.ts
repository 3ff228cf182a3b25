import { userAgentFromString } from "next/server";

/** "Chrome on Windows", from what the browser said of itself. */
export function describeDevice(userAgent: string): string {
  const { browser, os } = userAgentFromString(userAgent);
  return [browser.name ?? "A browser", os.name].filter(Boolean).join(" on ");
}
