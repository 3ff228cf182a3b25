import type { PoolClient } from "pg";
import { EXPORTED_TABLES, type RowFile } from "./exported-tables";

type Column = { table: string; name: string; type: string; nullable: boolean };

/** A file of rows, with the columns that go into it and the names of those that do not. */
export type DescribedTable = RowFile & { table: string; columns: Column[]; omitted: string[] };

/** Columns come from the database itself, so a file and its schema cannot drift apart. */
export async function describeTables(client: PoolClient): Promise<DescribedTable[]> {
  const { rows } = await client.query<Column>(
    `SELECT table_name AS table, column_name AS name, udt_name AS type, is_nullable = 'YES' AS nullable
     FROM information_schema.columns WHERE table_schema = current_schema() ORDER BY ordinal_position`,
  );
  return Object.entries(EXPORTED_TABLES).flatMap(([table, fate]) => {
    if (!("file" in fate)) return [];
    const { only, without = [] }: RowFile = fate;
    const leaves = ({ name }: Column): boolean => only?.includes(name) ?? !without.includes(name);
    const all = rows.filter((column) => column.table === table);
    const omitted = all.filter((column) => !leaves(column)).map(({ name }) => name);
    return { ...fate, table, columns: all.filter(leaves), omitted };
  });
}

export function selectRows({ table, columns }: DescribedTable): string {
  const names = columns.map(({ name }) => `"${name}"`).join();
  return `SELECT row_to_json(t) FROM (SELECT ${names} FROM "${table}") t`;
}

export function rowSchema({ file, holds, columns }: DescribedTable): object {
  const properties = columns.map(({ name, type, nullable }): [string, object] => [
    name,
    nullable ? { anyOf: [valueSchema(type), { type: "null" }] } : valueSchema(type),
  ]);
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: `A line of ${file}`,
    description: holds,
    type: "object",
    properties: Object.fromEntries(properties),
    required: columns.map(({ name }) => name),
    additionalProperties: false,
  };
}

function valueSchema(type: string): object {
  if (type.startsWith("_")) return { type: "array", items: valueSchema(type.slice(1)) };
  if (type.startsWith("json")) return {};
  if (type.startsWith("int")) return { type: "integer" };
  if (type.startsWith("float") || type === "numeric") return { type: "number" };
  if (type === "timestamptz") return { type: "string", format: "date-time" };
  return { type: type === "bool" ? "boolean" : "string" };
}
