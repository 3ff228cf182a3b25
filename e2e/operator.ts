// Does what `countersign init` and `countersign sign-in` do, without the second that a new process takes to start.
import { must } from "@/lib/contract/outcome";
import { OPERATOR } from "@/lib/domain/directory/caller";
import { setUpCompany } from "@/lib/domain/directory/set-up-company";
import { type Installation, openInstallation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { issueLink } from "@/lib/domain/sign-in/issue-link";
import { readSettings } from "@/lib/platform/settings";
import type { Env } from "@/test/command";
import type { CompanyInput } from "@/test/company";

export function operatorOf(env: Env) {
  async function opened<T>(run: (app: Installation) => Promise<T>) {
    const app = await openInstallation(readSettings(env));
    return run(app).finally(() => app.close());
  }
  return {
    init: async (file: CompanyInput) =>
      must(await opened((app) => perform(app, setUpCompany, OPERATOR, file))).keys,
    signIn: async (address: string) =>
      must(await opened((app) => perform(app, issueLink, OPERATOR, { address }))),
  };
}
