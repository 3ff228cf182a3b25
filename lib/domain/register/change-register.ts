import { z } from "zod";
import { registerEdit } from "@/lib/contract/register-edit";
import { prose } from "@/lib/contract/text";
import { declineUnlessRecent } from "../directory/caller";
import { readCompany } from "../directory/company";
import { accept, type Decision, decline } from "../record/decision";
import { existing } from "../record/read";
import { defineVerb } from "../record/verb";
import { applyEdit } from "./apply-edit";
import { compareRegisters } from "./compare-registers";
import { registerOf } from "./current-register";
import { saveNextVersion } from "./register-changes";

/** Saves the next version. `version` is the one that the editor was looking at. */
export const changeRegister = defineVerb({
  name: "change the Register",
  input: registerEdit.extend({ version: z.int(), reason: prose(500).trim().default("") }),
  who: ["owner"],

  async facts(read, { settings = {}, saveClass, saveAction }) {
    const company = await readCompany(read);
    const given = [saveClass, saveAction, ...(settings.classes ?? []), ...(settings.actions ?? [])];
    const unknownScopes: string[] = [];
    for (const id of new Set(given.flatMap((one) => one?.scope ?? []))) {
      if (!(await read.one("Scope", { id }))) unknownScopes.push(id);
    }
    return { company, unknownScopes, row: await existing(read, "RegisterVersion", company.registerVersion) };
  },

  decide({ company, row, unknownScopes }, input, now, owner): Decision<{ version: number }> {
    if (input.version !== row.id) {
      const message = `The Register has changed since you opened it, and is now at version ${row.id}.`;
      return decline("stale", `${message} Nothing was saved. Reload the page and make your change again.`);
    }
    if (unknownScopes[0]) return decline("invalid", `There is no scope called ${unknownScopes[0]}.`);
    const current = registerOf(row);
    const settings = applyEdit(current, input, now);
    if (!settings.ok) return { outcome: settings, effects: [] };

    const changes = compareRegisters(current, settings.value);
    if (changes.length === 0) return accept({ version: row.id });
    const loosened = changes.some(({ loosens }) => loosens);
    const tooLongAgo = loosened && declineUnlessRecent(owner, now);
    if (tooLongAgo) return tooLongAgo;

    const next = { settings: settings.value, changes, reason: input.reason };
    return accept({ version: row.id + 1 }, saveNextVersion(company, row, next, owner.id, now));
  },
});
