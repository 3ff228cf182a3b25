// Real mail, from github.com/sisimai/set-of-emails and github.com/postalsys/postal-mime. It is only parsed.
// The kinds follow those projects' file names; the other expectations are model-labelled.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { classifyMail, type MailClass } from "@/lib/platform/mail/classify-mail";
import { readMail, type IncomingMail } from "@/lib/platform/mail/read-mail";
import type { Check } from "./check";

/** The one failed address, whether the bounce is hard, and how the original's Message-ID starts. */
const BOUNCES: Record<string, [string, "hard" | "soft", string?]> = {
  "lhost-amazonses-01.eml": ["shironeko@example.co.jp", "soft", "<000001321defbd2a-"],
  "lhost-exchange2007-01.eml": ["mikeneko@example.co.jp", "hard"],
  "lhost-exim-01.eml": ["kijitora@example.ed.jp", "soft", "<E1P1ce6-"],
  "lhost-gmail-01.eml": ["userunknown@example.jp", "hard", "<D992C2C3-"],
  "lhost-googleworkspace-01.eml": ["neko-nyaan-cat-meeting@google-groups.example.com", "soft", "<CAByYQsF5"],
  "lhost-office365-01.eml": ["kijitora@example.com", "hard", "<FFFFFFFF.EEEEEEEE@"],
  "lhost-postfix-01.eml": ["kijitora@example.org", "hard"],
  "rfc3464-01.eml": ["userunknown@bouncehammer.jp", "hard", "<E1C50F1B-"],
  "rfc3464-03.eml": ["kijitora@example.com", "soft", "<220000000022."],
  "bounce.eml": ["htfgvhyufthdgcvhgjyfthgc@ethereal.email", "hard", "<e85f1c9b-"],
};

/** The kind, a word from each text part, and the type of every other part. */
const CONTENTS: Record<string, [MailClass["kind"], string[], string[]]> = {
  "arf.eml": ["abuse-report", ["192.0.2.1"], ["message/feedback-report", "message/rfc822"]],
  "bounce.eml": ["bounce", ["Fastmail"], ["message/delivery-status", "message/rfc822"]],
  "calendar-event.eml": ["message", ["⏰"], ["text/calendar", "application/ics"]],
  "mixed.eml": ["message", ["Viruses", "Morning"], []],
};

export function bounceChecks(folder: string): Check[] {
  return eachMail(folder, (file, mail) => {
    if (file.startsWith("is-not-bounce")) assertKind(file, mail, "message");
    else assertKind(file, mail, file.startsWith("rfc3834") ? "auto-reply" : "bounce");
  });
}

export function mailChecks(folder: string): Check[] {
  return eachMail(folder, (file, mail) => {
    const [kind, words, types] = CONTENTS[file] ?? assert.fail("Nothing is expected of this file.");
    assertKind(file, mail, kind);
    for (const word of words) assert.ok(mail.text.includes(word), `The text lacks "${word}".`);
    assert.deepEqual(
      mail.attachments.filter(({ content }) => content.length > 0).map(({ type }) => type),
      types,
    );
  });
}

function eachMail(folder: string, check: (file: string, mail: IncomingMail) => void): Check[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".eml"))
    .map((file) => ({
      name: file,
      run: async () => check(file, await readMail(readFileSync(join(folder, file)))),
    }));
}

function assertKind(file: string, mail: IncomingMail, kind: MailClass["kind"]): void {
  const found = classifyMail(mail);
  assert.equal(found.kind, kind);
  if (found.kind !== "bounce") return;
  const [address, severity, idStart] = BOUNCES[file] ?? assert.fail("Nothing is expected of this bounce.");
  assert.deepEqual(
    found.failures.map((each) => [each.address, each.hard ? "hard" : "soft"]),
    [[address, severity]],
  );
  assert.equal(found.originalMessageId?.slice(0, idStart?.length), idStart);
}
