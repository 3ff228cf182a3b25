import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { OperatorError } from "@/lib/platform/operator-error";
import { findProgram } from "./find-postgres";

/** Runs `pg_dump` or `pg_restore` on a database whose server is of version `major`. */
export async function runClientProgram(
  name: string,
  major: number,
  url: string,
  args: string[],
): Promise<void> {
  const program = findProgram(name, major);
  // Any user can read a process's arguments, so the password goes in its environment.
  const [, start = "", password, rest = ""] = /^([^/]*\/\/[^:@/]*):([^/]*)(@.*)$/.exec(url) ?? [];
  const env =
    password === undefined ? process.env : { ...process.env, PGPASSWORD: decodeURIComponent(password) };
  const target = password === undefined ? url : start + rest;
  await promisify(execFile)(program, ["--no-password", `--dbname=${target}`, ...args], { env }).catch(
    (cause: { stderr?: string; code?: string }) => {
      throw new OperatorError(`${name} failed: ${cause.stderr?.trim() || cause.code}`);
    },
  );
}
