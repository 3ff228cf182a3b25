/** Anything shorter would be found in ordinary words. */
const SHORTEST = 6;

/** Another system's answer can quote our request, and is then shown, stored or passed to an agent. */
export function hideSecrets(text: string, secrets: readonly string[]): string {
  return secrets
    .filter(({ length }) => length >= SHORTEST)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .reduce((clean, secret) => clean.replaceAll(secret, "[hidden]"), text);
}
