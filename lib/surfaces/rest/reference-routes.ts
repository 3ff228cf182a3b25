import { readFile } from "node:fs/promises";
import { Hono } from "hono";
import { CLIENT_ARCHIVE, clientFile } from "@/lib/platform/client-package";
import type { Settings } from "@/lib/platform/settings";
import { describeApi } from "./openapi/describe-api";
import { referencePage } from "./openapi/reference-page";
import { json } from "./problem";

/** What a developer needs before they have a key. None of it says anything about the company. */
export function referenceRoutes({ appUrl }: Settings): Hono {
  let document: object | undefined;
  let page: ReturnType<typeof referencePage> | undefined;
  return new Hono()
    .get("/openapi.json", () => json((document ??= describeApi(appUrl))))
    .get("/docs", (c) => {
      c.header("content-security-policy", "default-src 'none'; style-src 'unsafe-inline'");
      return c.html((page ??= referencePage(appUrl)));
    })
    .get(`/${CLIENT_ARCHIVE}`, async (c) =>
      c.body(new Uint8Array(await readFile(clientFile(CLIENT_ARCHIVE))), 200, {
        "content-type": "application/gzip",
      }),
    );
}
