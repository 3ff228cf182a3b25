import type { Db } from "@/lib/platform/database/open-database";

/** What the Register's editors offer to choose from. */
export type EditorChoices = { scopes: string[]; agents: string[]; connectors: string[] };

export async function readEditorChoices(db: Db): Promise<EditorChoices> {
  const [scopes, agents, connectors] = await Promise.all([
    db.scope.findMany({ select: { id: true }, orderBy: { id: "asc" } }),
    db.agent.findMany({ select: { name: true }, where: { retired: false }, orderBy: { name: "asc" } }),
    db.connector.findMany({
      select: { name: true },
      where: { kind: { not: "smtp" } },
      orderBy: { name: "asc" },
    }),
  ]);
  return {
    scopes: scopes.map(({ id }) => id),
    agents: agents.map(({ name }) => name),
    connectors: connectors.map(({ name }) => name),
  };
}
