import { appendFileSync, readFileSync, truncateSync } from "node:fs";

export type Act = {
  type: string;
  data: { payload?: unknown; resource?: { id: string; version: string } | null };
};

export type Result = { status: number; body: { reference?: string; resourceVersion?: string } };

type Line = { key: string; act: Act; result: Result };

export type Books = {
  find: (key: string) => Result | undefined;
  carryOut: (key: string, act: Act) => Result;
};

/**
 * Stands in for your own system: here, writing a line to a file is the act. What matters is that the
 * act, its key and its result are saved together or not at all. In a database that is one transaction,
 * with a unique index on the key.
 */
export function openBooks(file: string): Books {
  const results = new Map<string, Result>();
  const versions = new Map<string, string>();

  function remember({ key, act, result }: Line): void {
    results.set(key, result);
    const version = result.body.resourceVersion;
    if (act.data.resource && version) versions.set(act.data.resource.id, version);
  }

  function decide({ type, data: { resource } }: Act): Result {
    const current = resource ? (versions.get(resource.id) ?? resource.version) : undefined;
    if (current !== resource?.version) return { status: 412, body: { resourceVersion: current } };
    const reference = `REF-${results.size + 1}`;
    // A tool changes the record that it names; a payment only depends on it.
    const resourceVersion = resource && type === "tool" ? `after-${reference}` : current;
    return { status: 200, body: { reference, resourceVersion } };
  }

  appendFileSync(file, "");
  const saved = readFileSync(file);
  // A line that a crash cut short was never answered, so it never happened.
  let size = saved.lastIndexOf("\n") + 1;
  for (const line of saved.toString("utf8", 0, size).split("\n").slice(0, -1)) {
    remember(JSON.parse(line) as Line);
  }

  return {
    find: (key) => results.get(key),
    // Nothing here is awaited, so two requests with one key cannot both get past the first check.
    carryOut(key, act) {
      const first = results.get(key);
      if (first) return first;
      const line = { key, act, result: decide(act) };
      const bytes = Buffer.from(`${JSON.stringify(line)}\n`);
      truncateSync(file, size);
      appendFileSync(file, bytes, { flush: true });
      size += bytes.length;
      remember(line);
      return line.result;
    },
  };
}
