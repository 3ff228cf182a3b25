import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type { SchemaContainer } from "@prisma/schema-engine-wasm";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { Pool, type QueryArrayConfig, type QueryArrayResult, types } from "pg";
import { createRequire } from "node:module";
import { findPackageRoot } from "@/lib/platform/package-root";

export async function readSchema(): Promise<SchemaContainer[]> {
  const folder = join(findPackageRoot(), "prisma");
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".prisma"));
  return Promise.all(
    names.toSorted().map(async (path) => ({ path, content: await readFile(join(folder, path), "utf8") })),
  );
}

/** The SQL that would make a database match the schema; empty if it does. Triggers and CHECKs are not seen. */
export async function diffSchema(url: string, files: SchemaContainer[]): Promise<string> {
  await (loading ??= loadEngine());
  const pool = createCataloguePool(url);
  try {
    const engine = await bindings.SchemaEngine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => {},
      bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool)),
    );
    const { stdout, exitCode } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? "" : stdout!;
  } finally {
    await pool.end();
  }
}

let loading: Promise<void> | undefined;

/** The package's own entry imports its WebAssembly as a module, which Node 20 cannot do. */
async function loadEngine(): Promise<void> {
  const entry = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm");
  const bytes = await readFile(join(entry, "..", "schema_engine_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(bytes, { "./schema_engine_bg.js": bindings });
  Reflect.get(bindings, "__wbg_set_wasm")(instance.exports);
  (instance.exports.__wbindgen_start as (() => void) | undefined)?.();
}

/** The engine's catalogue queries return two things that Prisma's own adapter cannot pass on. */
function createCataloguePool(url: string): Pool {
  const pool = new Pool({ connectionString: url }).on("error", () => {});
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    async query(config: QueryArrayConfig, values: unknown[]): Promise<QueryArrayResult> {
      const result = await query(config, values);
      for (const field of result.fields) {
        if (field.dataTypeID === types.builtins.CHAR) field.dataTypeID = types.builtins.TEXT;
      }
      if (result.fields.some(({ name }) => name === "constraint_definition")) result.rows = [];
      return result;
    },
  });
}
