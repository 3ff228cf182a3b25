import type { Evidence, Proposal } from "@/lib/contract/draft";
import type { Installation } from "../installation";
import { prepareSource, quoteIsIn } from "./match-quote";
import { sourceKey } from "./source-changes";

/** Looks for each quote in the approved source that it names. A URL is never fetched. */
export function verifyEvidence(app: Installation, items: Proposal["evidence"] = []): Promise<Evidence[]> {
  return Promise.all(
    items.map(async (item) => {
      const source = await currentSource(app, sourceKey(item.source));
      return source && quoteIsIn(source.text, item.quote)
        ? { ...item, verified: true, sourceVersion: source.version }
        : { ...item, verified: false };
    }),
  );
}

function currentSource(app: Installation, key: string): Promise<{ version: number; text: string } | null> {
  return app.memo.get("source", key, async () => {
    const source = await app.db.source.findFirst({ where: { key, current: true } });
    return source && { version: source.version, text: prepareSource(source.text) };
  });
}
