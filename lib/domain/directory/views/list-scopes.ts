import { READY_SCOPES } from "@/lib/contract/person";
import type { Read } from "../../record/read";
import type { Approvers } from "../approvers";

/** The ready-made scopes in their usual order, then the owner's own by name. */
export async function listScopes(read: Read): Promise<string[]> {
  const names = new Set((await read.all("Scope", {})).map(({ id }) => id).sort());
  return [...new Set([...READY_SCOPES.filter((name) => names.has(name)), ...names])];
}

/** The scopes that fall to the owner: because nobody has them, or because all who do are on leave. */
export function findGaps(
  scopes: string[],
  { directors }: Approvers,
): { unheld: string[]; uncovered: string[] } {
  const heldBy = (people: Approvers["directors"]): Set<string> =>
    new Set(people.flatMap(({ holdings }) => holdings.map(({ scope }) => scope)));
  const [held, covered] = [heldBy(directors), heldBy(directors.filter(({ away }) => !away))];
  return {
    unheld: scopes.filter((scope) => !held.has(scope)),
    uncovered: scopes.filter((scope) => held.has(scope) && !covered.has(scope)),
  };
}
