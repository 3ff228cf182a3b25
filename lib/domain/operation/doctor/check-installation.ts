import { checkMailServer } from "@/lib/platform/mail/send-mail";
import { mailServerUrl } from "../../dispatch/mail-server";
import type { Installation } from "../../installation";
import { signedTree } from "../../record/writer/head";
import { countProcesses } from "../count-processes";
import { readVitals } from "../read-vitals";
import { requireOwnKeys } from "../../keys/require-own-keys";
import { fault, type Finding, ok, warn } from "./finding";

const LATE_SECONDS = 60;

export async function checkHead(app: Installation): Promise<Finding> {
  await requireOwnKeys(app);
  const head = await app.db.head.findFirstOrThrow();
  try {
    return ok("Record", `Its head is signed by this key. Entries: ${signedTree(head, app.signer).size}.`);
  } catch {
    return fault("Record", "Its head is not the one that was signed.", "Restore a backup.");
  }
}

export async function checkMail(app: Installation): Promise<Finding> {
  const subject = "Mail server";
  const fix = app.settings.smtpUrl ? "Check SMTP_URL." : "Set SMTP_URL, or enter one under Connections.";
  const url = await mailServerUrl(app);
  if (!url) return warn(subject, "There is none, so no mail is delivered.", fix);
  const checked = await checkMailServer(url);
  return checked.ok
    ? ok(subject, `It answers, ${checked.encrypted ? "with" : "without"} encryption.`)
    : fault(subject, checked.reason, fix);
}

export async function checkWorker(app: Installation): Promise<Finding> {
  const fix = "Run countersign start, or countersign worker.";
  const [processes, { jobDelay }] = await Promise.all([countProcesses(app), readVitals(app)]);
  if (processes === 0) return warn("Worker", "Countersign is not running, so nothing is being sent.", fix);
  return jobDelay > LATE_SECONDS
    ? fault("Worker", `A job has waited ${Math.round(jobDelay)} s for one.`, fix)
    : ok("Worker", `No job is late. Servers and workers running: ${processes}.`);
}

export async function checkAlarms(app: Installation): Promise<Finding[]> {
  const { db, settings } = app;
  const alarms = await db.alarm.findMany({ orderBy: { raisedAt: "asc" } });
  const found = alarms.map(({ title, href }) =>
    fault("Alarms", title, `See ${settings.appUrl}${href ?? "/"}`),
  );
  if ((await db.company.findFirst())?.paused)
    found.push(
      warn("Alarms", "Everything is paused.", "The owner ends the pause from the banner on any page."),
    );
  return found.length > 0 ? found : [ok("Alarms", "None is raised.")];
}
