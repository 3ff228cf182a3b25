import { ProofError } from "@/lib/proof/proof-error";

/** Ends the check. The message names the fault, and is fit to show to a person. */
export function fault(message: string): never {
  throw new ProofError(message);
}

/** An export is untrusted, so code that trips over a value's shape has found a fault too. */
export function describeFault(error: unknown): string {
  return error instanceof ProofError ? error.message : `It is malformed (${String(error)}).`;
}

/** Runs a check, and says where any fault was. */
export function within<T>(place: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    return fault(`${place}: ${describeFault(error)}`);
  }
}
