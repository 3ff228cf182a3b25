import type { OnProgress } from "@/lib/contract/export-format";

const EVERY_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

export type Progress = { tell: OnProgress; clear(): void };

/** One line that rewrites itself. Anything but a terminal gets nothing. */
export function showProgress(
  verb: string,
  stream: { isTTY?: boolean; write(text: string): unknown } = process.stderr,
): Progress {
  let shownAt = Number.NEGATIVE_INFINITY;
  return {
    tell(file, done, total) {
      if (!stream.isTTY || performance.now() - shownAt < EVERY_MS) return;
      shownAt = performance.now();
      const share = total ? ` of ${total.toLocaleString("en")} (${Math.floor((100 * done) / total)}%)` : "";
      stream.write(`${CLEAR_LINE}${verb} ${file}: ${done.toLocaleString("en")}${share}`);
    },
    clear() {
      if (stream.isTTY) stream.write(CLEAR_LINE);
    },
  };
}
