import { examine } from "@/lib/domain/operation/doctor/examine";
import { commandSettings } from "./last-address";

export async function doctor(): Promise<void> {
  for await (const { state, subject, text, fix } of examine(commandSettings(process.env))) {
    console.log(`${state.padEnd(5)} ${subject}: ${[text, fix].filter(Boolean).join(" ")}`);
    if (state === "fault") process.exitCode = 1;
  }
}
