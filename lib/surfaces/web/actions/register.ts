"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { changeRegister } from "@/lib/domain/register/change-register";
import { type Trial, tryRegister } from "@/lib/domain/register/trial/try-register";
import { act } from "../act";

export async function saveRegister(input: unknown): Promise<Outcome<{ version: number }>> {
  return act(changeRegister, input);
}

export async function tryEdit(input: unknown): Promise<Outcome<Trial>> {
  return act(tryRegister, input);
}
