import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Webhook } from "standardwebhooks";
import type { Act, Books, Result } from "./books";

/** POST carries out an act, once per key. GET says what became of a key. */
export function createReceiver(secret: string, books: Books): Hono {
  const webhook = new Webhook(secret);
  const app = new Hono();

  app.use(bodyLimit({ maxSize: 2 * 1024 * 1024 }));
  app.use(async (c, next) => {
    try {
      // Check the bytes as they came, before parsing them. This also turns away an old timestamp.
      webhook.verify(await c.req.text(), c.req.header(), { jsonParse: false });
    } catch {
      return c.json({ error: "The signature is wrong or too old" }, 401);
    }
    return next();
  });

  // The key is read from webhook-id, which the signature covers. Idempotency-Key is only a copy.
  app.post("/", async (c) => {
    const key = c.req.header("webhook-id") ?? "";
    const act = await c.req.json<Act | null>().catch(() => null);
    if (act?.type === "test") return c.json({});
    if (!act?.data || !["payment", "message", "tool"].includes(act.type)) {
      return c.json({ error: "Not a payment, message or tool" }, 400);
    }
    return answer(key, books.carryOut(key, act));
  });

  app.get("/", (c) => {
    const key = c.req.header("webhook-id") ?? "";
    return answer(key, books.find(key) ?? { status: 404, body: {} });
  });

  return app;
}

function answer(key: string, { status, body }: Result): Response {
  return Response.json(body, { status, headers: { "webhook-id": key, "cache-control": "no-store" } });
}
