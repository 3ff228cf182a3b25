import { setTimeout as sleep } from "node:timers/promises";
import { type Actor, identify } from "../directory/caller";
import { visibleTo } from "../drafts/access";
import type { Installation } from "../installation";
import { countWaiting, scopesSeenBy } from "./count-waiting";

/** However busy the agents are, one watcher costs the database a look this often at most. */
const GAP_MS = 300;
const MOST_IDS = 2000;
/** Entries outside a draft that can change whose it is. */
const ABOUT_AUTHORITY = /^(person|delegation|scope|directory)\./;

/**
 * Yields once it is listening, and again whenever this person's inbox may look different. It says nothing of
 * what changed, stays silent about drafts they cannot see, and holds no database connection in between.
 */
export async function* watchInbox(app: Installation, actor: Actor, until: AbortSignal): AsyncGenerator<void> {
  const touched = new Set<string>();
  let stirred = true;
  let missed = true;
  let wake = (): void => {};
  function stir(): void {
    stirred = true;
    wake();
  }
  const subscriptions = [
    app.feed.onEntry(({ draftId, type }) => {
      if (draftId && touched.size < MOST_IDS) touched.add(draftId);
      if (draftId || ABOUT_AUTHORITY.test(type)) stir();
    }),
    app.feed.onGap(() => {
      missed = true;
      stir();
    }),
  ];
  until.addEventListener("abort", stir);

  try {
    let known = "";
    for (;;) {
      if (!stirred) await new Promise<void>((resolve) => (wake = resolve));
      if (until.aborted) return;
      const [ids, blind] = [[...touched], missed];
      touched.clear();
      stirred = missed = false;

      const viewer = await identify(app.read(), actor);
      if (!("person" in viewer)) return;
      const scopes = scopesSeenBy(viewer);
      // A draft that moves out of a director's scopes shows only in their count.
      const outline = scopes ? `${scopes.join()} ${await countWaiting(app, viewer)}` : "";
      const where = { id: { in: ids }, ...visibleTo(viewer) };
      if (blind || !scopes || outline !== known || (await app.db.draft.count({ where })) > 0) yield;
      known = outline;
      await sleep(GAP_MS);
    }
  } finally {
    for (const end of subscriptions) end();
    until.removeEventListener("abort", stir);
  }
}
