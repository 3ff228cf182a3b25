"use server";

// The only actions that are open to someone who has not signed in.
import type { PublicKeyCredentialRequestOptionsJSON } from "@simplewebauthn/server";
import { redirect } from "next/navigation";
import { nextPath } from "@/lib/contract/next-path";
import type { Outcome } from "@/lib/contract/outcome";
import { takeSeat } from "@/lib/domain/demo/demo-seats";
import { NOBODY } from "@/lib/domain/directory/caller";
import { perform } from "@/lib/domain/record/perform";
import { claimInstallation } from "@/lib/domain/sign-in/first-run";
import type { Assertion } from "@/lib/domain/sign-in/passkeys/credential";
import { redeemPasskey, requestOptions } from "@/lib/domain/sign-in/passkeys/redeem-passkey";
import { requestLink } from "@/lib/domain/sign-in/request-link";
import { signInAs } from "../auth/session-cookie";
import { beginSingleSignOn } from "../auth/single-sign-on";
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

export async function goToProvider(next: string): Promise<Outcome<string>> {
  const begun = await beginSingleSignOn(installation(), nextPath(next));
  return begun.ok ? redirect(begun.value) : begun;
}

export async function passkeyChallenge(): Promise<Outcome<PublicKeyCredentialRequestOptionsJSON>> {
  return requestOptions(installation());
}

export async function enterWithPasskey(answer: unknown, next: string): Promise<Outcome<null>> {
  const app = installation();
  const signedIn = await signInAs(
    app,
    await perform(app, redeemPasskey, NOBODY, answer as Assertion),
    "passkey",
  );
  return signedIn.ok ? redirect(nextPath(next)) : signedIn;
}
