import { DAY, HOUR } from "@/lib/contract/duration";
import type { EntryName } from "@/lib/contract/entries/catalogue";
import { localDate, nextReachable, type Schedule } from "../directory/availability";
import { wallClock } from "../directory/availability-clock";
import { readCompany } from "../directory/company";
import { isEmail } from "../directory/identity";
import { mailServerUrl } from "../dispatch/mail-server";
import { scheduleOf } from "../door/schedules";
import type { Installation } from "../installation";
import { readCheckpoint } from "../ledger/prove";
import { entry } from "../record/effects";
import { sendOwnMail } from "./own-mail";
import { openRoute, sendOnce } from "./send-once";

const MORNING = 8 * HOUR;

const COUNTED = {
  "draft.submitted": "Drafts submitted",
  "draft.approved": "Approvals given",
  "draft.rejected": "Rejected",
  "draft.expired": "Expired",
  "draft.done": "Carried out",
  "draft.failed": "Failed",
  "draft.unknown": "Outcome unknown",
  "register.changed": "Changes to the Register",
  "access.denied": "Denied attempts",
  "notice.failed": "Notices that could not be sent",
} satisfies Partial<Record<EntryName, string>>;

/** Mails the owner once a day, whether or not anything happened, so that its absence is itself a warning. */
export async function sendDigest(app: Installation): Promise<void> {
  const read = app.read();
  const owner = await read.one("Person", { kind: "owner" });
  const address = owner?.identities.find(isEmail);
  if (!owner || !address || !(await mailServerUrl(app))) return;
  const company = await readCompany(read);
  const schedule = scheduleOf(owner, company);
  const today = localDate(schedule.timeZone, read.now);
  if (!isTime(schedule, read.now)) return;
  const route = await openRoute(app, "digest");
  const [lastDay = localDate(schedule.timeZone, company.createdAt), from = "0"] = route?.told ?? [];
  if (!route || lastDay >= today) return;

  const { size, checkpoint } = await readCheckpoint(app.db);
  await sendOnce(app, route, {
    channel: "mail",
    personId: owner.id,
    send: async () =>
      sendOwnMail(app, {
        to: [address],
        subject: `Countersign: daily digest for ${today}`,
        text: [
          await describeNow(app, company.paused),
          await describeEntries(app, Number(from), size),
          `${app.settings.appUrl}/record/overview`,
          `Keep this e-mail. Its signed checkpoint, below and attached, can later show that none of the Record's first ${size.toLocaleString("en")} entries has been changed or removed.`,
          checkpoint,
        ].join("\n\n"),
        attachments: [
          { name: `checkpoint-${today}.txt`, type: "text/plain", content: Buffer.from(checkpoint) },
        ],
      }),
    told: [today, String(size)],
    pause: HOUR,
    entryFor: (confirmed) => entry("notice.digest", { person: owner.id, facts: { confirmed, size } }),
  });
}

/** From eight in the morning. It waits for the owner's hours, unless they have no more that day. */
function isTime(schedule: Schedule, now: Date): boolean {
  if (wallClock(schedule.timeZone, now.getTime()).shows % DAY < MORNING) return false;
  const opens = nextReachable([schedule], now);
  return !opens || opens <= now || localDate(schedule.timeZone, opens) > localDate(schedule.timeZone, now);
}

function listed(counts: [string, number][]): string[] {
  return counts
    .filter(([, count]) => count > 0)
    .map(([label, count]) => `- ${label}: ${count.toLocaleString("en")}`);
}

async function describeNow({ db }: Installation, paused: boolean): Promise<string> {
  const lines = listed([
    ["Waiting for a decision", await db.draft.count({ where: { state: "waiting" } })],
    ["Needing attention", await db.parked.count()],
    ["Alarms", await db.alarm.count()],
  ]);
  if (paused) lines.unshift("- Everything is paused");
  return lines.length > 0 ? ["Now", ...lines].join("\n") : "Nothing waits, and no alarm is raised.";
}

async function describeEntries({ db }: Installation, from: number, size: number): Promise<string> {
  const groups = await db.entry.groupBy({
    by: ["type"],
    where: { type: { in: Object.keys(COUNTED) }, id: { gte: from, lt: size } },
    _count: true,
  });
  const counts = new Map(groups.map(({ type, _count }) => [type, _count]));
  const lines = listed(Object.entries(COUNTED).map(([type, label]) => [label, counts.get(type) ?? 0]));
  const since = from === 0 ? "So far" : "Since the last digest";
  return lines.length > 0
    ? [since, ...lines].join("\n")
    : `${since}, no draft has been submitted or decided.`;
}
