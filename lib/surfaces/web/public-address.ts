import type { IncomingMessage } from "node:http";

/**
 * Makes APP_URL, and not what a proxy happens to forward, decide which pages may call a server action: Next
 * compares Origin with X-Forwarded-Host. Without TLS the address that was asked for also serves, as `localhost` does.
 */
export function applyPublicAddress({ headers }: IncomingMessage, appUrl: URL): void {
  if (appUrl.protocol === "https:" || headers.origin === appUrl.origin)
    headers["x-forwarded-host"] = appUrl.host;
  // After an action's redirect Next fetches the page from this process, and would try that over TLS.
  delete headers["x-forwarded-proto"];
}
