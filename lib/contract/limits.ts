const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  requestBytes: 30 * MB,
  attachmentBytes: 20 * MB,
  attachments: 100,
  textBytes: 500 * KB,
  recipients: 50,
  evidenceItems: 100,
  jsonDepth: 64,
  importRows: 100_000,
  sourceCharacters: 2_000_000,
  waitSeconds: 300,
} as const;

/** Options for a zod refinement whose failure is `too_large` rather than `invalid`. */
export function oversized(message: string): { message: string; params: { oversized: true } } {
  return { message, params: { oversized: true } };
}
