/** A key, note, checkpoint or proof is malformed or does not hold. The message is fit to show to a person. */
export class ProofError extends Error {
  override readonly name = "ProofError";
}
