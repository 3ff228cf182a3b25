import type { PoolClient } from "pg";
import type { z } from "zod";
import { DEFAULT_LIMITS } from "@/lib/contract/budget";
import type { companyFile } from "@/lib/contract/company-file";
import { READY_SCOPES } from "@/lib/contract/person";
import { fillLimits } from "../budgets/limits";
import { entryOf } from "../directory/person-changes";
import type { Row, Table } from "../record/rows";
import { registerOf } from "../register/current-register";

/** The company as it stands, in the form that `countersign init` reads. */
export async function readCompanyFile(client: PoolClient): Promise<z.input<typeof companyFile>> {
  async function select<T extends Table>(table: T, where = "true"): Promise<Row<T>[]> {
    return (await client.query(`SELECT * FROM "${table}" WHERE ${where} ORDER BY id`)).rows as Row<T>[];
  }
  const { name, country, timeZone, currency, registerVersion } = (await select("Company"))[0]!;
  const [inForce] = await select("RegisterVersion", `id = ${registerVersion}`);
  const { actions, version: _, ...register } = registerOf(inForce!);
  const [budget] = await select("Budget", "id = 'company'");
  const ready: readonly string[] = READY_SCOPES;
  return {
    $schema: "schemas/company-file.json",
    company: { name, country, timeZone, currency },
    people: (await select("Person", "active")).map(entryOf),
    scopes: (await select("Scope")).map(({ id }) => id).filter((id) => !ready.includes(id)),
    agents: (await select("Agent", "NOT retired")).map((agent) => ({
      name: agent.name,
      address: agent.address,
      may: agent.may,
    })),
    channels: (await select("Channel", "hash IS NOT NULL")).map((channel) => ({
      name: channel.name,
      trustedServer: channel.trustedServer ?? undefined,
    })),
    actions,
    sources: (await select("Source", "current")).map((source) => ({ name: source.name, text: source.text })),
    suppressed: (await select("Suppression")).map(({ value }) => value),
    budgets: fillLimits(budget, DEFAULT_LIMITS),
    register,
  };
}
