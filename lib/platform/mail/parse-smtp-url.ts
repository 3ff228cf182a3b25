import { isLoopback } from "@/lib/platform/loopback";

export type SmtpServer = {
  host: string;
  port: number;
  /**
   * `implicit`: TLS from the first byte. `required`: STARTTLS or nothing.
   * `offered`: STARTTLS if the server has it. `never`: in clear.
   */
  tls: "implicit" | "required" | "offered" | "never";
  loopback: boolean;
  login?: { user: string; pass: string };
  /** What we call ourselves in EHLO. */
  name?: string;
};

const SETTINGS = ["requireTLS", "ignoreTLS", "name"];

/** Reads `smtp[s]://user:password@host:port?requireTLS=true`. Its errors never quote the URL. */
export function parseSmtpUrl(smtpUrl: string): SmtpServer {
  const url = URL.canParse(smtpUrl) ? new URL(smtpUrl) : undefined;
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol) || url.pathname.length > 1 || url.hash) {
    throw new Error(
      "The mail server's address must look like smtp://user:password@host:587 or smtps://host:465, " +
        "with any of / ? # % in the password percent-encoded.",
    );
  }
  if ([...url.searchParams.keys()].some((key) => !SETTINGS.includes(key))) {
    throw new Error(`The mail server's address takes only these settings: ${SETTINGS.join(", ")}.`);
  }
  const host = url.hostname.replace(/^\[|\]$/g, "").toLowerCase();
  const port = Number(url.port || (url.protocol === "smtps:" ? 465 : 587));
  const loopback = isLoopback(host);
  const login = readLogin(url);
  const tls =
    url.protocol === "smtps:" || port === 465 ? "implicit" : chooseStartTls(url, !!login && !loopback);
  return { host, port, tls, loopback, login, name: url.searchParams.get("name") ?? undefined };
}

function chooseStartTls(url: URL, passwordLeavesMachine: boolean): SmtpServer["tls"] {
  const required = isOn(url, "requireTLS") || passwordLeavesMachine;
  if (!isOn(url, "ignoreTLS")) return required ? "required" : "offered";
  if (required)
    throw new Error("ignoreTLS cannot go with requireTLS, or with a password for another machine.");
  return "never";
}

function isOn(url: URL, setting: string): boolean {
  const value = url.searchParams.get(setting) ?? "false";
  if (value !== "true" && value !== "false") throw new Error(`${setting} must be true or false.`);
  return value === "true";
}

function readLogin(url: URL): SmtpServer["login"] {
  if (!url.username && !url.password) return undefined;
  if (!url.username || !url.password)
    throw new Error("The mail server needs both a user name and a password.");
  try {
    return { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) };
  } catch {
    throw new Error("Write a % in the mail server's user name or password as %25.");
  }
}
