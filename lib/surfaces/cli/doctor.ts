import { examine } from "@/lib/domain/operation/doctor/examine";
import { readSettings } from "@/lib/platform/settings";

export async function doctor(): Promise<void> {
  for await (const { state, subject, text, fix } of examine(readSettings(process.env))) {
    console.log(`${state.padEnd(5)} ${subject}: ${[text, fix].filter(Boolean).join(" ")}`);
    if (state === "fault") process.exitCode = 1;
  }
}
