// Base64, hex and decimal as the C2SP formats spell them, without `Buffer`, which a browser lacks.
import { ProofError } from "./proof-error";

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return btoa(binary);
}

/** Accepts only the one standard spelling: `atob` alone forgives spaces, missing padding and stray bits. */
export function fromBase64(text: string, what: string): Uint8Array {
  if (text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text)) {
    const binary = atob(text);
    if (btoa(binary) === text) return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  }
  throw new ProofError(`${what} is not valid base64.`);
}

export function toHex(bytes: Uint8Array): string {
  let hex = "";
  for (const byte of bytes) hex += byte.toString(16).padStart(2, "0");
  return hex;
}

export function fromDecimal(text: string, what: string): number {
  const value = Number(text);
  if (isCount(value) && String(value) === text) return value;
  throw new ProofError(`${what} is not a whole number below 2^53, written without leading zeros.`);
}

/** Whether a number can be an entry's index or a tree's size. */
export function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}
