import { z } from "zod";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { Payload } from "@/lib/contract/payload";
import { canonicalJson } from "@/lib/proof/canonical";
import type { DoorFacts } from "../door/door-facts";
import { setPrecedent } from "../door/precedents";
import { sanitiseHtml } from "../door/text/html";
import { nameKey } from "../door/text/sign-off";
import { maySee, notFound } from "../drafts/access";
import { readHeld } from "../drafts/move-draft";
import { type Prepared, seal } from "../drafts/prepare-revision";
import { addRevision, readProposal } from "../drafts/propose";
import { openRevision, readRevision } from "../drafts/revision";
import type { Installation } from "../installation";
import { accept, decline, denial, deny } from "../record/decision";
import { existing } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { asShown, declineUnlessCurrent } from "./as-shown";
import { withFields } from "./payload-fields";

const ATTEMPT = "edit a draft";

const edit = asShown.omit({ words: true }).extend({
  /** New text for some of `fieldsOf` the revision, by name. */
  changes: z.record(z.string(), z.string()).default({}),
  /** Adds a line saying that it is sent on the caller's behalf. It takes no name, so it can only be theirs. */
  onBehalf: z.boolean().default(false),
});

/** A person's change is a new revision: it passes the Door, voids every approval and waits again. */
export const editDraft = defineVerb({
  name: ATTEMPT,
  input: edit,
  who: ["owner", "director"],

  // A fault in the edit is held back until the caller is known to be allowed to see the draft.
  async prepare(app, given, actor) {
    return {
      ok: true,
      value: { shown: { ...given, words: "" }, edited: await applyEdit(app, given, actor.id) },
    };
  },

  async facts(read, { shown, edited }) {
    const proposed = edited.ok
      ? { ...edited, value: await readProposal(read, edited.value, shown.draftId) }
      : edited;
    return { held: await readHeld(read, shown.draftId), proposed };
  },

  decide({ held, proposed }, { shown }, now, caller) {
    if (!held || !maySee(caller, held.draft)) return notFound(ATTEMPT, held);
    const outdated = declineUnlessCurrent(held.draft, shown, now);
    if (outdated) return outdated;
    if (!proposed.ok) return { outcome: proposed, effects: [] };

    const other = colleagueSpokenFor(proposed.value.door, caller.person);
    if (other) {
      const reason = `It speaks in ${other.name}'s name, and you may speak only for yourself. Take that out first.`;
      return deny(ATTEMPT, reason, held.draft.id);
    }
    const { current, effects } = addRevision(held, proposed.value, caller.id, now);
    if (current.draft.state !== "refused")
      return accept(current, [...effects, ...setPrecedent(held.draft, held.revision, now)]);
    // A refusal would end the draft, and a slip of the keyboard should not cost the agent's work.
    const reason = `The Door refuses this version, so nothing was changed. ${current.draft.stateReason}`;
    return decline("invalid", reason, [denial(ATTEMPT, reason, held.draft.id)]);
  },
});

async function applyEdit(
  app: Installation,
  { draftId, revision: number, changes, onBehalf }: z.infer<typeof edit>,
  personId: string,
): Promise<Outcome<Prepared>> {
  const read = app.read();
  const draft = await read.one("Draft", { id: draftId });
  if (draft?.revision !== number) return failure("stale", "This draft has changed since you opened it.");
  const revision = await readRevision(read, draft);
  const { payload } = openRevision(revision);

  let edited = withFields(payload, changes);
  if (edited.ok && onBehalf)
    edited = onBehalfOf(edited.value, (await existing(read, "Person", personId)).name);
  if (!edited.ok) return edited;
  if (canonicalJson(edited.value) === canonicalJson(payload))
    return failure("invalid", "Nothing has been changed.");
  return { ok: true, value: await seal(app, draft.agentId, edited.value, revision.context) };
}

function onBehalfOf(payload: Payload, name: string): Outcome<Payload> {
  if (!("text" in payload)) return failure("invalid", "Only a message can be sent on someone's behalf.");
  const line = `Sent on behalf of ${name}`;
  if (payload.text.includes(line)) return { ok: true, value: payload };
  const signed = withFields(payload, { text: `${payload.text.trimEnd()}\n\n${line}` });
  if (!signed.ok || signed.value.kind !== "email" || payload.kind !== "email" || !payload.html) return signed;
  const escaped = line.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return { ok: true, value: { ...signed.value, html: sanitiseHtml(`${payload.html}<p>${escaped}</p>`) } };
}

/** A first name alone is the editor's own if they share it. */
function colleagueSpokenFor(
  { signedAs, reading }: DoorFacts,
  editor: Row<"Person">,
): Row<"Person"> | undefined {
  return signedAs.find(
    (one) =>
      one.nameKey !== editor.nameKey &&
      (one.firstNameKey !== editor.firstNameKey || nameKey(reading.text).includes(one.nameKey)),
  );
}
