// The Directory's pages with 10,000 people, 200 of them directors, fetched whole from the built server.
import { startServer } from "@/test/command";
import { openBenchInstallation } from "./harness/bench-installation";
import { measure } from "./harness/measure";
import { signInCookie } from "./harness/sign-in-cookie";

export async function run(): Promise<void> {
  const people = Array.from({ length: 10_000 }, (_, n) => ({
    name: `Person ${((n * 7919) % 10_007).toString(36)} ${n}`,
    kind: "staff" as const,
    identities: [`person${n}@harbour.example`],
    scopes: n % 50 === 0 ? [{ scope: "spend", upTo: String(n + 100) }] : [],
  }));
  const bench = await openBenchInstallation({ people });
  const { db, pool } = bench.app;
  await pool.query("ANALYZE");
  const server = await startServer(bench.env);
  try {
    const cookie = await signInCookie("odile@harbour.example", { ...bench.env, APP_URL: server.url });
    const { id } = await db.person.findFirstOrThrow({ orderBy: { nameKey: "desc" }, skip: 200 });
    const paths = {
      people: "",
      "a late page": `?cursor=${id}`,
      search: "?q=person9999",
      person: `/people/${id}`,
      "scopes and look-up": "/scopes?scope=spend&amount=8000",
      agents: "/agents",
      "at an early entry": "/at/20",
      "at the last entry": `/at/${(await db.entry.count()) - 1}`,
    };
    for (const [name, path] of Object.entries(paths)) {
      async function load(): Promise<void> {
        const response = await fetch(`${server.url}/directory${path}`, {
          headers: { cookie },
          redirect: "manual",
        });
        await response.text();
        if (!response.ok) throw new Error(`${name} answered ${response.status}`);
      }
      await measure(1, 0.5, load);
      const { median, p95 } = await measure(1, 1.5, load);
      console.log(`${name}: median ${median} ms, p95 ${p95} ms`);
    }
  } finally {
    await server.stop();
    await bench.close();
  }
}
