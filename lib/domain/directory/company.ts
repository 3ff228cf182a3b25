import { existing, type Read, type SteadyRead } from "../record/read";
import type { Row } from "../record/rows";

export const COMPANY_ID = "company";

export function readCompany(read: SteadyRead): Promise<Row<"Company">> {
  return existing(read, "Company", COMPANY_ID);
}

export async function isSetUp(read: Read): Promise<boolean> {
  return (await read.one("Company", { id: COMPANY_ID })) !== undefined;
}
