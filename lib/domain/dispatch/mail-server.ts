import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { composeMail, type Mail } from "@/lib/platform/mail/compose-mail";
import { unseal } from "@/lib/platform/vault";
import { SMTP_CONNECTOR } from "../door/act";
import type { Installation } from "../installation";

/** Where mail goes. With none, it goes to the local outbox and is not delivered. */
export async function mailServerUrl(app: Installation, read = app.read()): Promise<string | undefined> {
  if (app.settings.smtpUrl) return app.settings.smtpUrl;
  const entered = await read.one("Connector", { name: SMTP_CONNECTOR });
  return entered && unseal(app.secrets, entered.address);
}

/** Returns the file's path within the data folder. */
export async function putInOutbox(app: Installation, name: string, mail: Mail): Promise<string> {
  await mkdir(join(app.settings.dataDir, "outbox"), { recursive: true, mode: 0o700 });
  const path = join("outbox", `${name}.eml`);
  await writeFile(join(app.settings.dataDir, path), await composeMail(mail), { mode: 0o600 });
  return path;
}
