"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { endAlarm } from "@/lib/domain/alarms/alarm-verbs";
import { pause, resume } from "@/lib/domain/register/pause";
import { act } from "../act";

export async function startPause(input: unknown): Promise<Outcome<null>> {
  return act(pause, input);
}

export async function endPause(input: unknown): Promise<Outcome<null>> {
  return act(resume, input);
}

export async function dismissAlarm(input: unknown): Promise<Outcome<null>> {
  return act(endAlarm, input);
}
