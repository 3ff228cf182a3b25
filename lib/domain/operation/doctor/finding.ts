/** A `fault` breaks a promise or stops the work. A `warn` may be meant. */
export type Finding = { state: "ok" | "warn" | "fault"; subject: string; text: string; fix?: string };

export function ok(subject: string, text: string): Finding {
  return { state: "ok", subject, text };
}

export function warn(subject: string, text: string, fix: string): Finding {
  return { state: "warn", subject, text, fix };
}

/** `fix` may be left out only where `text` already says it. */
export function fault(subject: string, text: string, fix?: string): Finding {
  return { state: "fault", subject, text, fix };
}
