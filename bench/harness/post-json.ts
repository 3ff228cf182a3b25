import { Pool } from "undici";

export type Answer = { id: string; revision: number; payloadHash: string };
export type Post = (path: string, body: unknown) => Promise<Answer>;

/** A light client on kept-alive connections, since it shares the machine with what it measures. */
export function jsonPoster(origin: string, key = ""): Post {
  const pool = new Pool(origin);
  const headers = { "content-type": "application/json", authorization: `Bearer ${key}` };
  return async (path, body) => {
    const response = await pool.request({ method: "POST", path, headers, body: JSON.stringify(body) });
    const text = await response.body.text();
    if (response.statusCode >= 300) throw new Error(`${path} answered ${response.statusCode}: ${text}`);
    return JSON.parse(text) as Answer;
  };
}
