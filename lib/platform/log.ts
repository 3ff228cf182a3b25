import { type DestinationStream, type Logger, destination, levels, pino, stdTimeFunctions } from "pino";

export const LOG_LEVELS = [...Object.keys(levels.values), "silent"];

const MAX_CAUSES = 4;
const SECRET_FIELDS = ["authorization", "cookie", "password", "secret", "secrets", "token", "signingKey"];

interface LoggedError {
  type: string;
  message: string;
  code?: string;
  stack?: string;
  cause?: LoggedError;
}

/** Prisma quotes a query's arguments above its last line; PostgreSQL quotes a bad value in class 22. */
function messageWithoutData(error: Error, code: string | undefined): string {
  const message = error.name.startsWith("PrismaClient")
    ? error.message.trimEnd().split("\n").at(-1)!
    : error.message;
  const quotesValue =
    /^(22...|P2007|P2010|P2020|P2023)$/.test(code ?? "") || error.name === "DriverAdapterError";
  return (quotesValue ? message.replace(/".*/s, '"…"') : message).replaceAll(/:\/\/[^\s/]*@/g, "://…@");
}

/** Copies only named fields, because drivers attach rows, parameters and connection settings to errors. */
function describeError(error: unknown, depth = 0): LoggedError {
  if (!(error instanceof Error)) {
    return { type: typeof error, message: typeof error === "string" ? error : "Not an Error" };
  }
  const code = "code" in error && typeof error.code === "string" ? error.code : undefined;
  const frames = error.stack?.replace(error.message, "").split("\n").slice(1);
  return {
    type: error.name,
    message: messageWithoutData(error, code),
    code,
    stack: frames?.filter((line) => line.startsWith("    at ")).join("\n"),
    cause:
      error.cause instanceof Error && depth < MAX_CAUSES ? describeError(error.cause, depth + 1) : undefined,
  };
}

export function createLog(level: string | undefined, stream: DestinationStream): Logger {
  return pino(
    {
      // A bad LOG_LEVEL is reported by readSettings, which cannot run if importing this file throws.
      level: level && LOG_LEVELS.includes(level) ? level : "info",
      base: { pid: process.pid },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      redact: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]),
      hooks: {
        // Given no message, pino would copy the error's own, unfiltered.
        logMethod(args, write) {
          write.apply(this, args.length === 1 && typeof args[0] === "object" ? [args[0], ""] : args);
        },
      },
    },
    stream,
  );
}

/** JSON lines on standard error, which leaves standard output to a command's own answer. */
export const log = createLog(process.env.LOG_LEVEL, destination({ fd: 2, sync: true }));
