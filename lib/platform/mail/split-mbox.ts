/** `From sender date`, at the start or after a blank line. The time tells it from a sentence. */
const SEPARATOR = /(?:^|(?<=\n)\r?\n)From \S{1,320} [^\n]{0,40}\d\d:\d\d[^\n]{0,40}\n/;

/** The messages in an mbox file, byte for byte. A file that is one bare message gives that message. */
export function splitMbox(mbox: Uint8Array): Buffer[] {
  // Latin-1 maps each byte to one character and back, whatever the messages' own encodings.
  const file = Buffer.from(mbox).toString("latin1");
  if (file.search(SEPARATOR) !== 0) return file.trim() ? [Buffer.from(mbox)] : [];
  return file
    .replace(/(?<=\n)\r?\n$/, "")
    .split(SEPARATOR)
    .filter((message) => message.trim())
    .map((message) => Buffer.from(message.replace(/(?<=\n)>(?=>*From )/g, ""), "latin1"));
}
