import { type Outcome, parseInput } from "@/lib/contract/outcome";
import { type RegisterSettings, registerSettings } from "@/lib/contract/register";
import type { RegisterEdit } from "@/lib/contract/register-edit";
import { newId } from "@/lib/platform/ids";
import type { Register } from "./current-register";

/** The settings that an edit would leave. */
export function applyEdit(register: Register, edit: RegisterEdit, now: Date): Outcome<RegisterSettings> {
  const { version: _version, ...current } = register;
  const given = Object.entries(edit.settings ?? {}).filter(([, value]) => value !== undefined);
  const settings: RegisterSettings = { ...current, ...Object.fromEntries(given) };
  // A class's id goes into leaves that can never be erased, so it is not made from the owner's words.
  const saved = edit.saveClass && { ...edit.saveClass, id: edit.saveClass.id ?? newId("cls", now) };
  return parseInput(registerSettings, {
    ...settings,
    classes: edited(settings.classes, "id", saved, edit.removeClass),
    actions: edited(settings.actions, "name", edit.saveAction, edit.removeAction),
  });
}

function edited<Item>(items: Item[], key: keyof Item, saved: Item | undefined, removed?: string): Item[] {
  const kept = items.filter((item) => item[key] !== removed);
  if (!saved) return kept;
  const index = kept.findIndex((item) => item[key] === saved[key]);
  return index < 0 ? [...kept, saved] : kept.with(index, saved);
}
