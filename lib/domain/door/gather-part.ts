/** For each rule whose facts could not be gathered, what went wrong. The Door counts it as broken. */
export type Blind = Map<string, unknown>;

/** One part of the facts. If it fails, the rules that need it are blind, and the others still have their say. */
export async function gatherPart<T>(
  blind: Blind,
  rules: readonly string[],
  gather: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await gather();
  } catch (thrown) {
    for (const rule of rules) blind.set(rule, thrown);
    return undefined;
  }
}
