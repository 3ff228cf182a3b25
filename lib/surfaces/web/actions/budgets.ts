"use server";

import type { Outcome } from "@/lib/contract/outcome";
import {
  removePrice,
  removeModelProvider,
  saveModelProvider,
  setPrice,
} from "@/lib/domain/budgets/providers/provider-verbs";
import { setBudget } from "@/lib/domain/budgets/set-budget";
import { act } from "../act";

export async function changeBudget(input: unknown): Promise<Outcome<null>> {
  return act(setBudget, input);
}

export async function setUpProvider(input: unknown): Promise<Outcome<null>> {
  return act(saveModelProvider, input);
}

export async function dropProvider(input: unknown): Promise<Outcome<null>> {
  return act(removeModelProvider, input);
}

export async function priceModel(input: unknown): Promise<Outcome<null>> {
  return act(setPrice, input);
}

export async function dropPrice(input: unknown): Promise<Outcome<null>> {
  return act(removePrice, input);
}
