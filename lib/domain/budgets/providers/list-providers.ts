import type { Db } from "@/lib/platform/database/open-database";
import { typed } from "../../record/rows";
import { type ProviderView, viewProvider } from "./provider-changes";

export async function listProviders(db: Db): Promise<ProviderView[]> {
  const rows = await db.provider.findMany({ orderBy: { name: "asc" } });
  return rows.map((row) => viewProvider(typed("Provider", row)));
}
