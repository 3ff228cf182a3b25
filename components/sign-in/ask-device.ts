import { failure, type Outcome } from "@/lib/contract/outcome";

const FAULTS = new Map([
  ["InvalidStateError", "This device already holds one of your passkeys."],
  [
    "NotAllowedError",
    "The passkey was not used: it was cancelled, timed out, or could not check that it is you.",
  ],
]);

/** Runs the browser's passkey prompt, and puts its failures into words. */
export async function askDevice<T>(origin: string, prompt: () => Promise<T>): Promise<Outcome<T>> {
  if (location.origin !== origin)
    return failure("invalid", `Passkeys work only at ${origin}. Open Countersign there.`);
  try {
    return { ok: true, value: await prompt() };
  } catch (error) {
    const known = error instanceof Error ? FAULTS.get(error.name) : undefined;
    return failure("invalid", known ?? "This browser could not use a passkey.");
  }
}
