"use server";

import type { PublicKeyCredentialCreationOptionsJSON } from "@simplewebauthn/server";
import { failure, type Outcome } from "@/lib/contract/outcome";
import { configureProvider, removeProvider } from "@/lib/domain/sign-in/identity-provider";
import { addPasskey, creationOptions } from "@/lib/domain/sign-in/passkeys/add-passkey";
import { removePasskey } from "@/lib/domain/sign-in/passkeys/remove-passkey";
import { revokeOtherSessions, revokeSession } from "@/lib/domain/sign-in/revoke-sessions";
import { act } from "../act";
import { currentSessionHash } from "../auth/session-cookie";
import { installation } from "../current-installation";
import { findViewer } from "../viewer";

export async function endSignIn(input: unknown): Promise<Outcome<null>> {
  return act(revokeSession, input);
}

export async function endOtherSignIns(): Promise<Outcome<null>> {
  return act(revokeOtherSessions, { keep: await currentSessionHash(installation()) });
}

export async function newPasskeyOptions(): Promise<Outcome<PublicKeyCredentialCreationOptionsJSON>> {
  const viewing = await findViewer();
  return viewing
    ? creationOptions(viewing.app, viewing.viewer)
    : failure("unauthenticated", "Sign in first.");
}

export async function savePasskey(input: unknown): Promise<Outcome<null>> {
  return act(addPasskey, input);
}

export async function forgetPasskey(input: unknown): Promise<Outcome<null>> {
  return act(removePasskey, input);
}

export async function saveProvider(input: unknown): Promise<Outcome<null>> {
  return act(configureProvider, input);
}

export async function turnOffProvider(input: unknown): Promise<Outcome<null>> {
  return act(removeProvider, input);
}
