import { OPERATOR } from "@/lib/domain/directory/caller";
import { perform } from "@/lib/domain/record/perform";
import { issueLink } from "@/lib/domain/sign-in/issue-link";
import { orFail, withInstallation } from "./with-installation";

export async function signIn(address: string): Promise<void> {
  console.log(orFail(await withInstallation((app) => perform(app, issueLink, OPERATOR, { address }))));
}
