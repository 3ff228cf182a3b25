import { after, HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import type { ManualClock } from "@/lib/platform/clock";
import { authenticateAgent } from "../directory/authenticate-agent";
import { type Actor, SYSTEM } from "../directory/caller";
import { setUpCompany } from "../directory/set-up-company";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { DEMO_COMPANY } from "./demo-company";
import type { Scene } from "./scene";
import { Stage } from "./stage";
import { CLOSE_CALLS } from "./strands/close-calls";
import { HOUSE_RULES } from "./strands/house-rules";
import { MODEL_CALLS } from "./strands/model-calls";
import { PAYABLES } from "./strands/payables";
import { ROASTERY } from "./strands/roastery";
import { TRADE_FAIR } from "./strands/trade-fair";
import { RUN_NOTES } from "./strands/run-notes";
import { SIGN_INS } from "./strands/sign-ins";
import { WAY_IN } from "./strands/way-in";
import { WHOLESALE } from "./strands/wholesale";

/** A strand a file. Their scenes are played in order of time. */
const STRANDS: Scene[][] = [
  SIGN_INS,
  WAY_IN,
  WHOLESALE,
  TRADE_FAIR,
  PAYABLES,
  ROASTERY,
  RUN_NOTES,
  CLOSE_CALLS,
  HOUSE_RULES,
  MODEL_CALLS,
];

/** Lives through a fortnight in an empty installation, ending where `clock` stands. Answers the agents' keys. */
export async function tellStory(app: Installation, clock: ManualClock): Promise<Record<string, string>> {
  const now = clock.now();
  const scenes = STRANDS.flat()
    .map((scene) => ({ scene, at: scene.when(now) }))
    .toSorted((a, b) => a.at.getTime() - b.at.getTime());

  clock.set(after(scenes[0]!.at, -HOUR));
  const { keys } = must(await perform(app, setUpCompany, SYSTEM, DEMO_COMPANY));
  const stage = new Stage(app, clock, await castOf(app, keys));
  for (const { scene, at } of scenes) {
    await stage.waitUntil(at);
    await scene.play(stage);
  }
  await stage.waitUntil(now);
  return keys;
}

async function castOf(app: Installation, keys: Record<string, string>): Promise<Map<string, Actor>> {
  const cast = new Map<string, Actor>();
  for (const { id, personId } of await app.db.identity.findMany()) {
    cast.set(id.split("@")[0]!, { type: "person", id: personId, signedInAt: app.clock.now() });
  }
  for (const [name, key] of Object.entries(keys)) {
    const agent = await authenticateAgent(app, key);
    if (agent) cast.set(name, agent);
  }
  return cast;
}
