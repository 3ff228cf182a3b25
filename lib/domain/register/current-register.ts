import { type RegisterSettings, registerSettings } from "@/lib/contract/register";
import { readCompany } from "../directory/company";
import { existing, type SteadyRead } from "../record/read";
import type { Row } from "../record/rows";

export type Register = RegisterSettings & { version: number };

const parsed = new WeakMap<object, Register>();

/** Parsing gives a version that was stored by an older release the defaults of settings added since. */
export function registerOf(row: Row<"RegisterVersion">): Register {
  const register = parsed.get(row) ?? { ...registerSettings.parse(row.settings), version: row.id };
  parsed.set(row, register);
  return register;
}

export async function readRegister(read: SteadyRead): Promise<Register> {
  const { registerVersion } = await readCompany(read);
  return registerOf(await existing(read, "RegisterVersion", registerVersion));
}
