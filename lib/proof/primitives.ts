/**
 * All the cryptography that checking needs. The checkers take it as an argument, so the same code
 * runs on the server (`NODE_PRIMITIVES`) and in an auditor's browser (`BROWSER_PRIMITIVES`).
 */
export type Primitives<Hash extends Uint8Array = Uint8Array> = {
  /** SHA-256 of the parts, joined. */
  sha256(...parts: Uint8Array[]): Hash;
  verifyEd25519(publicKey: Uint8Array, message: Uint8Array, signature: Uint8Array): boolean;
};
