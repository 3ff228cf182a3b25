import { createServer, type RequestListener } from "node:http";
import { json } from "node:stream/consumers";

export type Body = { id: string; revision: number; payloadHash: string; payload: unknown };
export type Routes = Record<string, (body: Body) => Promise<unknown>>;

/** The least HTTP that can stand in front of a function. It tells its parent when it is listening. */
export function serveBare(routes: Routes, otherwise?: RequestListener): void {
  createServer((request, response) => {
    const route = routes[request.url ?? ""];
    if (!route) return otherwise?.(request, response);
    json(request)
      .then((body) => route(body as Body))
      .then(
        (answer) => response.end(JSON.stringify(answer)),
        (error: unknown) => response.writeHead(500).end(String(error)),
      );
  }).listen(Number(process.env.PORT), "127.0.0.1", () => process.send?.("ready"));
}
