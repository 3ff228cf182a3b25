import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";
import { localDate } from "@/lib/domain/directory/availability";
import { sha256Hex } from "@/lib/proof/digest";
import { payment } from "@/test/company";
import { jsonPoster } from "../harness/post-json";
import { RUN } from "./present";
import { bytesToAwait, type Screen } from "./screens";
import type { ServedCompany } from "./serve-company";

const WARM_UP_ROUNDS = 3;
const BETWEEN_CHANGES_MS = 100;

async function lookUpNames({ app, agent }: ServedCompany): Promise<Record<string, string | number>> {
  const { db } = app;
  const newest = { orderBy: { expiresAt: "desc" } } as const;
  const [email, paid, sent, late] = await Promise.all([
    db.draft.findFirstOrThrow({ where: { state: "waiting", kind: "email" }, ...newest }),
    db.draft.findFirstOrThrow({ where: { state: "waiting", kind: "payment" }, ...newest }),
    db.draft.findFirstOrThrow({ where: { state: "done", kind: "email" }, orderBy: { id: "asc" } }),
    db.draft.findFirstOrThrow({ where: { state: "waiting" }, ...newest, skip: 500 }),
  ]);
  const entry = await db.entry.findFirstOrThrow({ where: { draftId: sent.id } });
  return {
    email: email.id,
    payment: paid.id,
    sent: sent.id,
    lateInInbox: `1.${late.expiresAt.getTime()}.${late.id}`,
    entry: entry.id,
    early: entry.id + 2000,
    last: (await db.head.findFirstOrThrow()).size - 1,
    today: localDate("Europe/London", sent.createdAt),
    source: (await db.source.findFirstOrThrow()).id,
    person: (await db.person.findFirstOrThrow({ orderBy: { nameKey: "desc" }, skip: 200 })).id,
    agent: agent.id,
    run: RUN,
  };
}

/** The backlog and the Record never stand still, so that no answer can simply be the last one again. */
async function keepChanging({ url, keys }: ServedCompany, until: AbortSignal): Promise<void> {
  const post = jsonPoster(url, keys.desk);
  for (let n = 0; !until.aborted; n++) {
    const payload = payment({
      payee: `Mill ${n % 5000}`,
      account: `A${n % 5000}`,
      reference: `C${Date.now()}`,
    });
    const { id } = await post("/api/v1/drafts", { payload });
    await sleep(BETWEEN_CHANGES_MS);
    await post(`/api/v1/drafts/${id}/cancel`, {});
    await sleep(BETWEEN_CHANGES_MS);
  }
}

/** In a fixed order, the same screen would meet the same periodic work, such as garbage collection, every round. */
function shuffled(screens: Screen[], round: number): Screen[] {
  const place = ({ path }: Screen): string => sha256Hex(`${round} ${path}`);
  return screens.toSorted((a, b) => place(a).localeCompare(place(b)));
}

/**
 * Milliseconds from each request to the last byte of its compressed answer. Every round asks for each screen
 * once, so that none has the caches to itself, and those who may see a screen take it in turns.
 */
export async function timeScreens(
  company: ServedCompany,
  screens: Screen[],
  rounds: number,
): Promise<Map<string, number[]>> {
  const [names, owner, director, auditor] = await Promise.all([
    lookUpNames(company),
    company.signIn("owner"),
    company.signIn("director"),
    company.signIn("auditor"),
  ]);
  const cookies = { owner, director, auditor };
  const client = new Pool(company.url);

  async function load({ path: pattern, roles }: Screen, round: number): Promise<number> {
    const role = roles[round % roles.length];
    const path = pattern.replace(/\{(\w+)}/g, (_, name: string) => String(names[name]));
    const headers = { cookie: role && cookies[role], "accept-encoding": "gzip, deflate, br" };
    const start = performance.now();
    const { statusCode, body } = await client.request({ method: "GET", path, headers });
    if (statusCode !== 200) throw new Error(`${path} answered ${statusCode} to the ${role ?? "public"}`);
    let wanted = bytesToAwait(path);
    for await (const chunk of body) if ((wanted -= (chunk as Buffer).length) <= 0) break;
    return performance.now() - start;
  }

  const times = new Map(screens.map(({ path }) => [path, [] as number[]]));
  const done = new AbortController();
  async function loadAll(): Promise<void> {
    for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
      for (const screen of shuffled(screens, round)) {
        const took = await load(screen, round);
        if (round >= WARM_UP_ROUNDS) times.get(screen.path)!.push(took);
      }
    }
  }
  await Promise.all([loadAll().finally(() => done.abort()), keepChanging(company, done.signal)]);
  return times;
}
