import { Pool } from "undici";

export type Answer = { id: string; revision: number; payloadHash: string };
export type Post = <T = Answer>(path: string, body: unknown, headers?: Record<string, string>) => Promise<T>;

export class Refused extends Error {
  constructor(
    readonly status: number,
    what: string,
  ) {
    super(what);
  }
}

/** A light client on kept-alive connections, since it shares the machine with what it measures. */
export function jsonPoster(origin: string, key = ""): Post {
  const pool = new Pool(origin);
  const usual = { "content-type": "application/json", authorization: `Bearer ${key}` };
  return async <T>(path: string, body: unknown, more?: Record<string, string>) => {
    const headers = more ? { ...usual, ...more } : usual;
    const response = await pool.request({ method: "POST", path, headers, body: JSON.stringify(body) });
    const text = await response.body.text();
    const { statusCode } = response;
    if (statusCode >= 300) throw new Refused(statusCode, `${path} answered ${statusCode}: ${text}`);
    return JSON.parse(text) as T;
  };
}
