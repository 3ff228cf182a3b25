import { isIP } from "node:net";
import type { Settings } from "@/lib/platform/settings";

/** Browsers offer passkeys only to a host name, never an IP address, and only over https or on localhost. */
export function relyingParty({
  appUrl,
}: Pick<Settings, "appUrl">): { id: string; origin: string } | undefined {
  const { hostname, protocol } = new URL(appUrl);
  const named = !isIP(hostname) && !hostname.startsWith("[");
  const secure = protocol === "https:" || /(^|\.)localhost$/.test(hostname);
  return named && secure ? { id: hostname, origin: appUrl } : undefined;
}

export const NO_RELYING_PARTY =
  "Passkeys need APP_URL to be an https address with a host name, or localhost.";
