"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { addLeave } from "@/lib/domain/directory/add-leave";
import { createPerson } from "@/lib/domain/directory/create-person";
import { createScope } from "@/lib/domain/directory/create-scope";
import { delegateScopes } from "@/lib/domain/directory/delegate-scopes";
import { editPerson } from "@/lib/domain/directory/edit-person";
import { endDelegation } from "@/lib/domain/directory/end-delegation";
import { grantScopes } from "@/lib/domain/directory/grant-scopes";
import { offboardPerson } from "@/lib/domain/directory/offboard-person";
import { reinstatePerson } from "@/lib/domain/directory/reinstate-person";
import { removeLeave } from "@/lib/domain/directory/remove-leave";
import { transferOwnership } from "@/lib/domain/directory/transfer-ownership";
import { act } from "../act";

export async function addPerson(input: unknown): Promise<Outcome<{ id: string }>> {
  return act(createPerson, input);
}

export async function savePerson(input: unknown): Promise<Outcome<{ id: string }>> {
  return act(editPerson, input);
}

export async function offboard(input: unknown): Promise<Outcome<null>> {
  return act(offboardPerson, input);
}

export async function reinstate(input: unknown): Promise<Outcome<{ id: string }>> {
  return act(reinstatePerson, input);
}

export async function bookLeave(input: unknown): Promise<Outcome<null>> {
  return act(addLeave, input);
}

export async function cancelLeave(input: unknown): Promise<Outcome<null>> {
  return act(removeLeave, input);
}

export async function addScope(input: unknown): Promise<Outcome<null>> {
  return act(createScope, input);
}

export async function saveScopes(input: unknown): Promise<Outcome<{ id: string }>> {
  return act(grantScopes, input);
}

export async function delegate(input: unknown): Promise<Outcome<{ id: string }>> {
  return act(delegateScopes, input);
}

export async function takeBackScopes(input: unknown): Promise<Outcome<null>> {
  return act(endDelegation, input);
}

export async function makeOwner(input: unknown): Promise<Outcome<null>> {
  return act(transferOwnership, input);
}
