import { fault } from "./fault";

const MARK = Buffer.from(',"sealed":');
const CLOSING_BRACE = 0x7d;

/** Splits a line of details or payloads into what it is about and the exact bytes that were hashed. */
export function splitSealed(line: Buffer, form: RegExp): { about: string[]; bytes: Buffer } {
  const mark = line.indexOf(MARK);
  const about =
    mark > 0 && line[line.length - 1] === CLOSING_BRACE && form.exec(line.toString("utf8", 0, mark));
  if (!about) fault("It is not in the form of its file.");
  return { about: about.slice(1), bytes: line.subarray(mark + MARK.length, -1) };
}
