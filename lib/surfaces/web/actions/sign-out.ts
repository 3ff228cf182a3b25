"use server";

import { redirect } from "next/navigation";
import { endCurrentSession } from "../auth/auth";

export async function signOut(): Promise<void> {
  await endCurrentSession();
  redirect("/sign-in");
}
