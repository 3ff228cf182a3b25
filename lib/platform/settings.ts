import { isIP, isIPv6 } from "node:net";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { messageOf } from "@/lib/contract/wording";
import { LOG_LEVELS } from "./log";
import { parseSmtpUrl } from "./mail/parse-smtp-url";
import { OperatorError } from "./operator-error";

export interface Settings {
  port: number;
  host: string;
  /** The origin that people and agents reach the server at, with no trailing slash. */
  appUrl: string;
  dataDir: string;
  databaseUrl?: string;
  smtpUrl?: string;
  /** With none, no metrics are kept or served. */
  metricsToken?: string;
  /** Set by `countersign demo` alone: no variable leads to it. */
  demo?: true;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** An empty variable counts as unset. No message repeats a URL, which may hold a password. */
export function readSettings(env: Environment): Settings {
  if (env.LOG_LEVEL && !LOG_LEVELS.includes(env.LOG_LEVEL)) {
    throw new OperatorError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}.`);
  }
  const port = readPort(env.PORT || "3000");
  const host = readHost(env.HOST || "127.0.0.1");
  return {
    port,
    host,
    appUrl: env.APP_URL ? readAppUrl(env.APP_URL) : defaultAppUrl(host, port),
    dataDir: resolve(env.COUNTERSIGN_DATA || defaultDataDir()),
    databaseUrl: env.DATABASE_URL ? readDatabaseUrl(env.DATABASE_URL) : undefined,
    smtpUrl: env.SMTP_URL ? readSmtpUrl(env.SMTP_URL) : undefined,
    metricsToken: env.METRICS_TOKEN ? readMetricsToken(env.METRICS_TOKEN) : undefined,
  };
}

/** Root's data goes where a service's does, since PostgreSQL's user has no business in root's home. */
export function defaultDataDir(): string {
  return process.getuid?.() === 0 ? "/var/lib/countersign" : envPaths("countersign", { suffix: "" }).data;
}

export function readPort(text: string, name = "PORT"): number {
  const port = Number(text);
  if (/^\d+$/.test(text) && port >= 1 && port <= 65_535) return port;
  throw new OperatorError(`${name} must be a whole number from 1 to 65535.`);
}

function readMetricsToken(text: string): string {
  if (/^[!-~]{16,}$/.test(text)) return text;
  throw new OperatorError("METRICS_TOKEN must be 16 or more ASCII characters, with no spaces.");
}

function readHost(host: string): string {
  if ((isIP(host) || /^[\w.-]+$/.test(host)) && URL.canParse(`http://${inUrl(host)}`)) return host;
  throw new OperatorError("HOST must be an IP address or a host name with no port, such as 127.0.0.1.");
}

function inUrl(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}

function defaultAppUrl(host: string, port: number): string {
  const everyAddress = host === "0.0.0.0" || host === "::";
  return new URL(`http://${everyAddress ? "127.0.0.1" : inUrl(host)}:${port}`).origin;
}

function readAppUrl(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new OperatorError(
    "APP_URL must be an http or https address with no path, such as https://gate.example.com.",
  );
}

function readDatabaseUrl(text: string): string {
  // A socket's address may leave the host out (postgresql://me@/db?host=/run/postgresql).
  if (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace("@/", "@localhost/"))) return text;
  throw new OperatorError(
    "DATABASE_URL must look like postgresql://user:password@host:5432/database, with special characters percent-encoded.",
  );
}

/** By the reader that sending uses, so that a fault shows now and not as a draft that fails. */
function readSmtpUrl(text: string): string {
  try {
    parseSmtpUrl(text);
    return text;
  } catch (error) {
    throw new OperatorError(`SMTP_URL must be corrected. ${messageOf(error)}`);
  }
}
