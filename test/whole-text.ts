/** Unlike Node's `text`, it keeps a byte-order mark. */
export async function wholeText(parts: AsyncIterable<string>): Promise<string> {
  let whole = "";
  for await (const part of parts) whole += part;
  return whole;
}
