import { serve } from "@hono/node-server";
import { openBooks } from "./books";
import { createReceiver } from "./receiver";

const { WEBHOOK_SECRET, BOOKS = "books.jsonl", PORT = "4000" } = process.env;
if (!WEBHOOK_SECRET) {
  console.error("Set WEBHOOK_SECRET to the connector's signing secret (whsec_...).");
  process.exit(2);
}

const { fetch } = createReceiver(WEBHOOK_SECRET, openBooks(BOOKS));
serve({ fetch, hostname: "127.0.0.1", port: Number(PORT) }, ({ port }) => {
  console.log(`Listening on http://127.0.0.1:${port}/`);
});
