// The owner erases drafts, and clients who come and go.
import { must } from "@/lib/contract/outcome";
import { createPerson } from "@/lib/domain/directory/create-person";
import { eraseDraft } from "@/lib/domain/erasure/erase-draft";
import { erasePerson } from "@/lib/domain/erasure/erase-person";
import type { Stage } from "./stage";
import { holds } from "./story";

/** Adds the client whom drafts, runs and messages now and then name. */
export async function welcomeGuest(stage: Stage): Promise<void> {
  const { rules, call, app } = stage;
  const name = `guest${rules.guests.length}x`;
  const guest = {
    name,
    address: `${name}@visitor.example`,
    handle: `slack:V${rules.guests.length}`,
    erased: false,
  };
  const identities = [guest.address, guest.handle];
  must(await call(rules.owner, createPerson, { name: `Vera ${name}`, kind: "client", identities }));
  stage.meet(name, (await app.db.identity.findUniqueOrThrow({ where: { id: guest.address } })).personId);
  rules.guests.push(guest);
}

export const ERASURE_MOVES = {
  async draft(stage) {
    const { dice, rules, oracle } = stage;
    const story = dice.pick(oracle.recent);
    const person = dice.chance(85) ? rules.owner : dice.pick(["carl", "aiko", "desk"]);
    if (person === rules.owner) oracle.mayErase = (one) => one === story;
    const { ok } = await eraseDraft(stage.app, stage.actor(person), { draftId: story.id });
    await stage.check();
    holds(10, !ok || story.erased, "an erasure is not on the Record");
  },

  /** It is refused while one of their drafts may be on its way. They then stay, and are named no more. */
  async person(stage) {
    const { rules, oracle } = stage;
    const guest = rules.guest;
    const names = (text: object): boolean => JSON.stringify(text).includes(guest.address);
    oracle.mayErase = ({ requester, versions }) =>
      requester === guest.name || versions.some(({ payload, runId }) => names([payload, runId]));
    const erased = await erasePerson(stage.app, stage.actor(rules.owner), {
      personId: stage.idOf(guest.name),
    });
    if (erased.ok) {
      guest.erased = true;
      const tables = await stage.tablesWith(guest.name);
      holds(10, tables.length === 0, `an erased person is still named in ${tables.join()}`);
    } else holds(10, erased.code === "wrong_state", `a person could not be erased: ${erased.message}`);
    await welcomeGuest(stage);
  },
} satisfies Record<string, (stage: Stage) => Promise<void>>;
