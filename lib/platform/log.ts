import type { DestinationStream, Logger } from "pino";

// Next cannot bundle pino's worker threads, and `npm pack` drops the link it makes to an external package.
const { default: pino } = await import(/* turbopackIgnore: true */ "pino");

export const LOG_LEVELS = [...Object.keys(pino.levels.values), "silent"];

const MAX_CAUSES = 4;
const SECRET_FIELDS = ["authorization", "cookie", "password", "secret", "secrets", "token", "signingKey"];

interface LoggedError {
  type: string;
  message: string;
  code?: string;
  stack?: string;
  cause?: LoggedError;
}

/** PostgreSQL's class 22 (bad data), and the codes that Prisma passes it on under. */
const BAD_DATA_CODES = /^(22...|P2007|P2010|P2020|P2023)$/;

function messageWithoutData(error: Error, code: string | undefined): string {
  let { message } = error;
  // Prisma prints the call's arguments, then says on the last line what is wrong with them.
  if (error.name === "PrismaClientValidationError") message = message.trimEnd().split("\n").at(-1)!;
  if (BAD_DATA_CODES.test(code ?? "")) message = message.replace(/".*/s, '"…"');
  if (error instanceof SyntaxError && message.endsWith("is not valid JSON"))
    message = "Text is not valid JSON";
  return message.replaceAll(/:\/\/[^\s/]*@/g, "://…@");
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
      timestamp: pino.stdTimeFunctions.isoTime,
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
export const log = createLog(process.env.LOG_LEVEL, pino.destination({ fd: 2, sync: true }));
