import { after, DAY } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { NOBODY } from "@/lib/domain/directory/caller";
import { perform } from "@/lib/domain/record/perform";
import { redeemLink } from "@/lib/domain/sign-in/redeem-link";
import { sendLink } from "@/lib/domain/sign-in/send-link";
import { startSession } from "@/lib/domain/sign-in/start-session";
import { tokenHash } from "@/lib/domain/sign-in/token-hash";
import { newSecret } from "@/lib/platform/ids";
import type { World } from "./world";

/** Uses the first link in `text`. Answers the id of the person whom it signs in, if it does. */
export async function redeem({ app }: World, text: string) {
  const hash = tokenHash(app, /token=([\w-]+)/.exec(text)![1]!);
  return must(await perform(app, redeemLink, NOBODY, { hash }))?.personId;
}

export async function signIn({ app, as, clock }: World, name: string) {
  const hash = tokenHash(app, newSecret("session"));
  must(
    await perform(app, startSession, as(name), { hash, device: "", expiresAt: after(clock.now(), 30 * DAY) }),
  );
  return app.db.session.findUniqueOrThrow({ where: { hash } });
}

/** Does the worker's part for every link that is queued, and answers what it printed. */
export async function sendQueuedLinks({ app }: World) {
  const { rows } = await app.pool.query(
    `DELETE FROM graphile_worker._private_jobs
     WHERE task_id IN (SELECT id FROM graphile_worker._private_tasks WHERE identifier = 'send_link') RETURNING payload`,
  );
  const printed: string[] = [];
  for (const { payload } of rows) await sendLink(app, payload, (text) => printed.push(text));
  return printed;
}
