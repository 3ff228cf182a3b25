"use server";

// The only actions that are open to someone who has not signed in.
import { redirect } from "next/navigation";
import { nextPath } from "@/lib/contract/next-path";
import type { Outcome } from "@/lib/contract/outcome";
import { takeSeat } from "@/lib/domain/demo/demo-seats";
import { NOBODY } from "@/lib/domain/directory/caller";
import { perform } from "@/lib/domain/record/perform";
import { claimInstallation } from "@/lib/domain/sign-in/first-run";
import { requestLink } from "@/lib/domain/sign-in/request-link";
import { signInAs } from "../auth/session-cookie";
import { installation } from "../current-installation";

export async function setUp(input: unknown): Promise<Outcome<null>> {
  const app = installation();
  const signedIn = await signInAs(app, await claimInstallation(app, input), "set-up");
  return signedIn.ok ? redirect("/inbox") : signedIn;
}

export async function askForLink(input: { address: string; next: string }): Promise<Outcome<null>> {
  return perform(installation(), requestLink, NOBODY, input);
}

export async function enterDemo({ role, next }: { role: string; next: string }): Promise<Outcome<null>> {
  const app = installation();
  const signedIn = await signInAs(app, await takeSeat(app, role), "demo");
  return signedIn.ok ? redirect(nextPath(next)) : signedIn;
}
