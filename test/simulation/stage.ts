// Two installations on one database, with all that a move can reach.
import { fail } from "node:assert";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { z } from "zod";
import { must, type Outcome } from "@/lib/contract/outcome";
import { authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import { type Actor, OPERATOR, SYSTEM, type Who } from "@/lib/domain/directory/caller";
import { setUpCompany } from "@/lib/domain/directory/set-up-company";
import { authenticateChannel } from "@/lib/domain/inbound/channels/authenticate-channel";
import { type Installation, openInstallation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import type { Verb } from "@/lib/domain/record/verb";
import { manualClock } from "@/lib/platform/clock";
import { readSettings } from "@/lib/platform/settings";
import { createTestDatabase } from "../database";
import { Dice } from "./dice";
import { FakeNetwork } from "./fake-network";
import { startObserving } from "./observe";
import { Oracle } from "./oracle";
import { personAt, Rulebook } from "./rulebook";
import { AGENTS, simulatedCompany } from "./simulated-company";

export type Stage = Awaited<ReturnType<typeof openStage>>;

export async function openStage(seed: number) {
  const database = await createTestDatabase();
  const dataDir = await mkdtemp(join(tmpdir(), "countersign-"));
  const settings = readSettings({ COUNTERSIGN_DATA: dataDir, DATABASE_URL: database.url });
  const clock = manualClock(new Date("2027-01-13T10:00:00Z"));
  const apps = [await openInstallation(settings, clock), await openInstallation(settings, clock)];
  const { keys } = must(await perform(apps[0]!, setUpCompany, OPERATOR, simulatedCompany()));

  const agents = new Map<string, Actor>();
  for (const name of AGENTS) agents.set(name, (await authenticateAgent(apps[0]!, keys[name]!))!);
  const identities = (await apps[0]!.db.identity.findMany()).filter(({ id }) => id.includes("@"));
  const ids = new Map([
    ...identities.map(({ id, personId }) => [personAt(id), personId] as const),
    ...[...agents].map(([name, { id }]) => [name, id] as const),
  ]);
  const [dice, rules] = [new Dice(seed), new Rulebook()];
  const names = new Map([...ids].map(([name, id]) => [id, name]));
  const oracle = new Oracle(rules, names);
  const network = new FakeNetwork(dice, oracle);
  const observer = await startObserving(database.url);

  function actor(name: string): Actor {
    if (name === "system") return SYSTEM;
    return agents.get(name) ?? { type: "person", id: ids.get(name)!, signedInAt: clock.now() };
  }

  const stage = {
    dice,
    rules,
    oracle,
    network,
    apps,
    dataDir,
    actor,
    record: observer.record,
    tablesWith: observer.tablesWith,
    channel: (await authenticateChannel(apps[0]!, keys.relay!))!,
    /** How far each agent has read its messages. */
    cursors: new Map<string, string>(),
    /** The installation that this step's moves reach. */
    app: apps[0]!,
    /** The version of the one outside record that drafts depend on. */
    stockVersion: 1,
    now: () => clock.now().getTime(),
    idOf: (name: string) => ids.get(name)!,
    check: async () => oracle.check(await observer.look(), clock.now().getTime()),

    meet(name: string, id: string) {
      ids.set(name, id);
      names.set(id, name);
    },

    /** Any verb may decline. None may break. */
    async call<Schema extends z.ZodType, W extends Who, Input, Facts, Result>(
      this: void,
      name: string,
      verb: Verb<Schema, W, Input, Facts, Result>,
      input: z.input<Schema>,
      app?: Installation,
    ): Promise<Outcome<Result>> {
      const outcome = await perform(app ?? stage.app, verb, actor(name), input);
      if (!outcome.ok && (outcome.code === "internal" || outcome.code === "unavailable"))
        fail(`${name} could not ${verb.name}: ${outcome.message}`);
      return outcome;
    },

    passTime(this: void, milliseconds: number) {
      const now = clock.now().getTime();
      network.passTime(now, now + milliseconds);
      clock.advance(milliseconds);
    },

    async restart(which: number) {
      network.cutOff(apps[which]!, clock.now().getTime());
      await apps[which]!.close();
      apps[which] = await openInstallation(settings, clock);
      return apps[which];
    },

    async close() {
      await Promise.all([observer.close(), ...apps.map((app) => app.close())]);
      await Promise.all([database.drop(), rm(dataDir, { recursive: true, force: true })]);
    },
  };
  return stage;
}
