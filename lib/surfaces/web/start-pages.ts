import asyncHooks from "node:async_hooks";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import type { Installation } from "@/lib/domain/installation";
import { findPackageRoot } from "@/lib/platform/package-root";
import { SHARED } from "./current-installation";
import { createPageContext } from "./page-context";
import { applyPublicAddress } from "./public-address";
import { applySecurityHeaders } from "./security-headers";

export type Pages = {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  close(): Promise<void>;
};

/** As Next's own standalone server has it. Reading next.config.ts instead would keep a compiler in memory. */
async function builtConfig(): Promise<string> {
  const text = await readFile(join(findPackageRoot(), ".next", "required-server-files.json"), "utf8");
  return JSON.stringify((JSON.parse(text) as { config: object }).config);
}

/** Starts Next inside this process. */
export async function startPages(app: Installation, dev: boolean): Promise<Pages> {
  Reflect.set(globalThis, SHARED, app);
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: app.secrets.actionsKey,
  });
  if (!dev) process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = await builtConfig();
  const context = createPageContext();
  // In development Next also works between requests.
  if (!dev) Reflect.set(asyncHooks, "AsyncLocalStorage", context.Storage);
  // React picks its build when it is first loaded, so this waits for NODE_ENV.
  const { default: createNext } = await import("next");
  const next = createNext({
    dev,
    dir: findPackageRoot(),
    hostname: app.settings.host,
    port: app.settings.port,
  });
  await next.prepare();
  const handle = next.getRequestHandler();
  const appUrl = new URL(app.settings.appUrl);
  return {
    handle(request, response) {
      applyPublicAddress(request, appUrl);
      applySecurityHeaders(request, response, { dev, https: appUrl.protocol === "https:" });
      return context.keepFor(response, () => handle(request, response));
    },
    close: () => next.close(),
  };
}
