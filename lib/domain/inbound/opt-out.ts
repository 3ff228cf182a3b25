const REQUEST =
  /^(?:please )?(?:stop(?: ?all)?|unsubscribe(?: me)?|opt ?(?:me )?out|(?:remove me from|take me off) (?:your|this|the) (?:mailing )?list|remove me|stop (?:e ?mailing|texting|messaging|contacting|writing to) (?:me|us)|(?:do not|don t) (?:e ?mail|text|contact|write to) (?:me|us)(?: again)?)(?: please| thanks| thank you)?$/;
const LONGEST_REQUEST = 200;

/** Only the subject or the first line counts, and only whole: "stop the order" is not an opt-out. */
export function asksToStop(subject: string, text: string): boolean {
  const [firstLine = ""] = text.trimStart().slice(0, LONGEST_REQUEST).split("\n", 1);
  return [subject.slice(0, LONGEST_REQUEST), firstLine].some(
    (line) =>
      !line.startsWith(">") &&
      REQUEST.test(
        line
          .toLowerCase()
          .replace(/[^\p{L}\p{N}]+/gu, " ")
          .trim(),
      ),
  );
}
