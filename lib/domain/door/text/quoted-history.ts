const QUOTED = /^\s*>/;
const ATTRIBUTION_START = /^(?:On|Am|Le|El|Op|Il) /;
const ATTRIBUTION_END = /(?:wrote|a écrit|escribió|ha scritto) ?:$|\b(?:schrieb|schreef) .{0,200}:$/;
const ORIGINAL =
  /^-{2,20} ?(?:original message|ursprüngliche nachricht|message d'origine|mensaje original) ?-{2}/i;
const FROM = /^\*?(?:From|Von|De) ?:/;
const SENT = /^\*?(?:Sent|Date|Gesendet|Envoyé|Enviado) ?:/;
const SUBJECT = /^\*?(?:Subject|Betreff|Objet|Asunto) ?:/;
const RULE = /^_{10,}$/;
const LONGEST_ATTRIBUTION = 300;

export const FORWARDED = /^(?:-{2,20} ?forwarded message ?-{2}|begin forwarded message:)/im;

/** How many lines "On …, Ann wrote:" takes up here: mail programs wrap a long one. */
function attributionLength(line: string, next: string): number {
  if (!ATTRIBUTION_START.test(line) || !/[\d@]/.test(line)) return 0;
  if (line.length + next.length > 2 * LONGEST_ATTRIBUTION) next = "";
  if (line.length > LONGEST_ATTRIBUTION) return 0;
  if (ATTRIBUTION_END.test(line)) return 1;
  return !QUOTED.test(next) && !ATTRIBUTION_START.test(next) && ATTRIBUTION_END.test(`${line} ${next}`)
    ? 2
    : 0;
}

function startsHeaders(lines: readonly string[], index: number): boolean {
  if (!FROM.test(lines[index] ?? "")) return false;
  const following = lines.slice(index + 1, index + 7);
  return following.some((line) => SENT.test(line)) && following.some((line) => SUBJECT.test(line));
}

/**
 * What the writer added to a thread. Answers between quoted lines are kept, and so is a forwarded message,
 * which is new to its reader.
 */
export function withoutQuotedHistory(text: string): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const kept: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (FORWARDED.test(line)) return [...kept, ...lines.slice(index)].join("\n").trim();
    if (ORIGINAL.test(line) || startsHeaders(lines, RULE.test(line) ? index + 1 : index)) break;

    const attribution = attributionLength(line, lines[index + 1] ?? "");
    if (attribution) {
      index += attribution - 1;
      // History that is not marked line by line runs to the end.
      if (!lines.slice(index + 1, index + 4).some((next) => QUOTED.test(next))) break;
    } else if (!QUOTED.test(line)) kept.push(line);
  }
  return kept.join("\n").trim();
}
