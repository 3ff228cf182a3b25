import { must } from "@/lib/contract/outcome";
import { sha256Hex } from "@/lib/proof/digest";
import type { Row } from "@/lib/domain/record/rows";
import { perform } from "@/lib/domain/record/perform";
import { changeRegister } from "@/lib/domain/register/change-register";
import { email } from "./company";
import type { World } from "./world";

/** A note to a colleague that has no figure, and repeats no note with another `n`. */
export function note(n: number, to = "stan@harbour.example") {
  const letters = sha256Hex(String(n)).replace(/\d/g, (digit) => "ghijklmnop"[Number(digit)]!);
  return email({ to: [to], subject: "A note", text: `See ${letters}` });
}

/** The rules that did not pass, with their outcomes. */
export function objections({ verdicts }: Pick<Row<"Draft">, "verdicts">) {
  const objecting = verdicts.filter(({ outcome }) => outcome !== "pass");
  return Object.fromEntries(objecting.map(({ rule, outcome }) => [rule, outcome]));
}

/** The owner changes the Register as it stands. */
export async function editRegister(world: World, edit: object) {
  const { registerVersion: version } = await world.app.db.company.findFirstOrThrow();
  return must(await perform(world.app, changeRegister, world.as("odile"), { version, ...edit }));
}
