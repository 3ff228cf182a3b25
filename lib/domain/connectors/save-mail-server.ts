import type { z } from "zod";
import { mailServerEntry } from "@/lib/contract/connector";
import { failure, invalidField } from "@/lib/contract/outcome";
import { parseSmtpUrl } from "@/lib/platform/mail/parse-smtp-url";
import { seal } from "@/lib/platform/vault";
import { SMTP_CONNECTOR } from "../door/act";
import { accept } from "../record/decision";
import { defineVerb } from "../record/verb";
import { storeConnector } from "./store-connector";

/** The password is always typed again, so that a stored one can never be pointed at another server. */
export const saveMailServer = defineVerb({
  name: "set up the mail server",
  input: mailServerEntry,
  who: ["owner"],
  needsRecentSignIn: true,

  async prepare({ secrets, settings }, given) {
    if (settings.smtpUrl)
      return failure("conflict", "SMTP_URL is set where Countersign runs, and that server is the one used.");
    if (!given.user !== !given.password)
      return invalidField(
        given.user ? "password" : "user",
        "Give both a user name and a password, or neither.",
      );
    const url = toUrl(given);
    if (!URL.canParse(url)) return invalidField("host", "That is not a server's name.");
    if (given.security === "none" && parseSmtpUrl(url).tls === "required")
      return invalidField("security", "A password is never sent to another machine unencrypted.");
    return { ok: true, value: { host: `${given.host}:${given.port}`, address: seal(secrets, url) } };
  },

  facts: (read) => read.one("Connector", { name: SMTP_CONNECTOR }),

  decide(before, server, now) {
    const rest = { lookUpAddress: null, secret: null, allowPrivate: true, deduplicates: false };
    return accept(
      null,
      storeConnector(before, { name: SMTP_CONNECTOR, kind: "smtp", ...server, ...rest }, now),
    );
  },
});

function toUrl({ host, port, security, user, password = "" }: z.output<typeof mailServerEntry>): string {
  const login = user ? `${encodeURIComponent(user)}:${encodeURIComponent(password)}@` : "";
  const scheme = security === "tls" ? "smtps" : "smtp";
  return `${scheme}://${login}${host}:${port}${security === "starttls" ? "?requireTLS=true" : ""}`;
}
