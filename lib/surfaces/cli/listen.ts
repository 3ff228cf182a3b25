import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { errorCode } from "@/lib/platform/data-folder";
import { OperatorError } from "@/lib/platform/operator-error";
import type { Settings } from "@/lib/platform/settings";

/** Longer than the 60 s after which common proxies drop an idle connection, so that they close it first. */
const KEEP_ALIVE_MS = 65_000;

export async function listen({ host, port }: Settings, handle: RequestListener): Promise<Server> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, handle).listen({
    host,
    port,
    backlog: 4096,
  });
  try {
    await once(server, "listening");
    return server;
  } catch (cause) {
    const code = errorCode(cause);
    throw new OperatorError(
      code === "EADDRINUSE"
        ? `Port ${port} on ${host} is already in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${host}:${port} (${code}). Check HOST and PORT.`,
      { cause },
    );
  }
}
