import { type Effect, entry, insert } from "../record/effects";
import { scopeId } from "./standing";

export function addScope(name: string): Effect[] {
  return [
    insert("Scope", { id: name }),
    entry("scope.created", { facts: { scope: scopeId(name) }, detail: { name } }),
  ];
}
