import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { createInterface } from "node:readline/promises";
import { parseInput } from "@/lib/contract/outcome";
import type { PersonEntry } from "@/lib/contract/person";
import { confirmKinds, EVERYONE_ELSE, type ImportChoices, importChoices } from "@/lib/contract/roster";
import { messageOf } from "@/lib/contract/wording";
import { OPERATOR } from "@/lib/domain/directory/caller";
import { importRoster } from "@/lib/domain/directory/roster/import-roster";
import { planUpload } from "@/lib/domain/directory/roster/plan-upload";
import { previewImport } from "@/lib/domain/directory/roster/preview-import";
import { perform } from "@/lib/domain/record/perform";
import { OperatorError } from "@/lib/platform/operator-error";
import { reportObstacle, reportPreview } from "./import-report";
import { orFail, withInstallation } from "./with-installation";

export type ImportOptions = Partial<
  Record<"dryRun" | "json" | "yes", boolean> &
    Record<"kind" | "column", string[]> &
    Record<"dates" | "decimal" | "encoding" | "sheet", string>
>;

const PEOPLE_LISTED = 50;

export async function importFile(path: string, options: ImportOptions): Promise<void> {
  const choices = readChoices(options);
  const file = await openFile(path);
  // With --json, the output is the JSON alone.
  const say = options.json ? console.error : console.log;
  await withInstallation(async (app) => {
    const planned = await planUpload(app, { file, choices });
    if (!planned.ok && planned.fields?.encoding) {
      throw new OperatorError(`${planned.message} For example: --encoding windows-1252, or utf-16le.`);
    }
    const { plan, currency } = orFail(planned);
    const obstacle = reportObstacle(plan);
    if (obstacle) throw new OperatorError(obstacle);
    const preview = previewImport(plan, PEOPLE_LISTED);
    say(reportPreview(preview, plan));

    if (options.dryRun) {
      say("This was a dry run: nothing was changed.");
    } else {
      const changes = preview.added.total + preview.changed.total;
      if (changes > 0 && !options.yes) await confirm(plan.kinds.some(({ confirmed }) => !confirmed));
      const answers = { ...choices, kinds: confirmKinds(plan.kinds) };
      orFail(
        await perform(app, importRoster, OPERATOR, {
          file,
          choices: answers,
          fingerprint: preview.fingerprint,
        }),
      );
      say(changes > 0 ? "Imported." : "The Directory already says all of this: nothing was changed.");
    }
    if (options.json) {
      console.log(
        JSON.stringify({ people: plan.people.map(({ entry }) => inCompanyFileForm(entry, currency)) }),
      );
    }
  });
}

function readChoices({
  kind = [],
  column = [],
  dates,
  decimal,
  encoding,
  sheet,
}: ImportOptions): ImportChoices {
  const bare = column.find((pair) => !pair.includes("="));
  if (bare) throw new OperatorError(`--column takes a column and a field, such as --column 2=${bare}.`);
  const pairs = (given: string[]): Record<string, string> =>
    Object.fromEntries(
      given.map((pair) => {
        const at = pair.lastIndexOf("=");
        return [at < 0 ? EVERYONE_ELSE : pair.slice(0, at).toLowerCase(), pair.slice(at + 1)];
      }),
    );
  const choices = { kinds: pairs(kind), columns: pairs(column), dates, decimal, sheet };
  return orFail(parseInput(importChoices, { ...choices, encoding: encoding?.toLowerCase() }));
}

async function openFile(path: string): Promise<File> {
  try {
    return new File([await readFile(path)], basename(path));
  } catch (cause) {
    throw new OperatorError(`Cannot read ${path}: ${messageOf(cause)}`);
  }
}

/** A person at a terminal is always asked. A script must say so only to accept proposed kinds. */
async function confirm(kindsAreProposed: boolean): Promise<void> {
  if (!process.stdin.isTTY) {
    if (!kindsAreProposed) return;
    throw new OperatorError(
      "Nothing was imported. Accept the proposed kinds with --yes, or give them with --kind.",
    );
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question("Import this? [y/N] ").catch(() => "");
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new OperatorError("Nothing was imported.");
}

/** There, a band names its currency only if it is not the company's. */
function inCompanyFileForm(entry: PersonEntry, usual: string): PersonEntry {
  const scopes = entry.scopes?.map((grant) =>
    grant.currency === usual ? { ...grant, currency: undefined } : grant,
  );
  return { ...entry, scopes };
}
