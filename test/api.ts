import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { onTestFinished } from "vitest";
import type { Installation } from "@/lib/domain/installation";
import { createApi } from "@/lib/surfaces/rest/create-api";

/** Serves an installation's API, without its pages, on a loopback port until the test ends. Returns its origin. */
export async function serveApi(app: Installation): Promise<string> {
  const stopping = new AbortController();
  const server = serve({
    fetch: createApi(app, stopping.signal).fetch,
    port: 0,
    hostname: "127.0.0.1",
  }) as Server;
  await once(server, "listening");
  onTestFinished(() => {
    stopping.abort();
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
