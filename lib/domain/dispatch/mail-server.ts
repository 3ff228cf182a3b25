import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { composeMail, type Mail } from "@/lib/platform/mail/compose-mail";
import type { Installation } from "../installation";

/** Where mail goes. With none, it goes to the local outbox and is not delivered. */
export function mailServerUrl(app: Installation): Promise<string | undefined> {
  return Promise.resolve(app.settings.smtpUrl);
}

/** Returns the file's path within the data folder. */
export async function putInOutbox(app: Installation, name: string, mail: Mail): Promise<string> {
  await mkdir(join(app.settings.dataDir, "outbox"), { recursive: true, mode: 0o700 });
  const path = join("outbox", `${name}.eml`);
  await writeFile(join(app.settings.dataDir, path), await composeMail(mail), { mode: 0o600 });
  return path;
}
