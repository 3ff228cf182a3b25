/** A fault that whoever runs Countersign can put right. The command prints its message and nothing else. */
export class OperatorError extends Error {
  override readonly name = "OperatorError";
}
