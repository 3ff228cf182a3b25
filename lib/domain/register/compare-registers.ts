import type { DraftClass } from "@/lib/contract/draft-class";
import type { Action, RegisterSettings } from "@/lib/contract/register";
import {
  CHOICE_WORDS,
  type ChoiceKey,
  EFFECT_WORDS,
  NUMBER_WORDS,
  type NumberKey,
  type Option,
} from "@/lib/contract/register-words";
import { isSameValue, linesOf } from "./register-lines";

/** One line that differs. It has no `before` when it is new, and no `after` when it has gone. */
export type Difference = { key: string; label: string; before?: string; after?: string; loosens: boolean };

export function compareRegisters(before: RegisterSettings, after: RegisterSettings): Difference[] {
  const [old, next] = [linesOf(before), linesOf(after)];
  return [...new Set([...old.keys(), ...next.keys()])].flatMap((key) => {
    const [from, to] = [old.get(key), next.get(key)];
    if (isSameValue(from?.value, to?.value)) return [];
    const renamed = from && to && from.label !== to.label;
    return {
      key,
      label: (to ?? from)!.label,
      before: renamed ? `${from.label}: ${from.words}` : from?.words,
      after: renamed ? `${to.label}: ${to.words}` : to?.words,
      loosens: loosens(key, from?.value, to?.value),
    };
  });
}

/** Whatever cannot be shown to be at least as strict counts as looser. */
function loosens(key: string, from: unknown, to: unknown): boolean {
  if (key in NUMBER_WORDS) {
    return NUMBER_WORDS[key as NumberKey].looser === (Number(to) > Number(from) ? "higher" : "lower");
  }
  if (key in CHOICE_WORDS) return comesLater(CHOICE_WORDS[key as ChoiceKey].options, from, to);
  if (key.startsWith("breaks:")) return to === "allow";
  if (key.startsWith("class:")) return classLoosens(from as DraftClass, to as DraftClass);
  if (key.startsWith("action:")) return actionLoosens(from as Action, to as Action);
  return true;
}

function comesLater(options: Option<unknown>[], from: unknown, to: unknown): boolean {
  const values = options.map(({ value }) => value);
  return values.indexOf(to) > values.indexOf(from);
}

function classLoosens(from: DraftClass | undefined, to: DraftClass | undefined): boolean {
  if (!to) return true;
  // A scope takes the place of the owner, or of correspondence, so it lets other people approve.
  if (!from) return to.scope !== undefined;
  return (
    !isSameValue([from.when, from.scope], [to.when, to.scope]) ||
    to.people < from.people ||
    (from.needsPasskey && !to.needsPasskey) ||
    (from.needsVerifiedEvidence && !to.needsVerifiedEvidence)
  );
}

/** A tool that is not registered is external and needs the owner, but the Door cannot see inside it. */
function actionLoosens(from: Action | undefined, to: Action | undefined): boolean {
  const unregistered: Action = { name: (from ?? to)!.name, effect: "external" };
  const [old, next] = [from ?? unregistered, to ?? unregistered];
  const onlyEffectDiffers = isSameValue({ ...old, effect: next.effect }, next);
  return !onlyEffectDiffers || comesLater(EFFECT_WORDS, old.effect, next.effect);
}
