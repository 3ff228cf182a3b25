import { readFile } from "node:fs/promises";
import { companyFile } from "@/lib/contract/company-file";
import { parseExactJson } from "@/lib/contract/exact-json";
import { LIMITS } from "@/lib/contract/limits";
import { parseInput } from "@/lib/contract/outcome";
import { messageOf } from "@/lib/contract/wording";
import { OPERATOR } from "@/lib/domain/directory/caller";
import { setUpCompany } from "@/lib/domain/directory/set-up-company";
import { perform } from "@/lib/domain/record/perform";
import { OperatorError } from "@/lib/platform/operator-error";
import { orFail, withInstallation } from "./with-installation";

export async function init(path: string): Promise<void> {
  const file = orFail(parseInput(companyFile, await readJson(path)));
  const { keys } = orFail(await withInstallation((app) => perform(app, setUpCompany, OPERATOR, file)));
  console.log(JSON.stringify({ keys }));
}

async function readJson(path: string): Promise<unknown> {
  try {
    return parseExactJson(
      new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)),
      LIMITS.jsonDepth,
    );
  } catch (cause) {
    throw new OperatorError(`Cannot read ${path}: ${messageOf(cause)}`);
  }
}
