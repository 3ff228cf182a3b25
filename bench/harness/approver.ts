import type { Env } from "@/test/command";
import { serverAction } from "@/test/plain-person";
import { percentile } from "./measure";
import type { Answer } from "./post-json";
import { signInCookie } from "./sign-in-cookie";

export type Approver = {
  open(path: string): Promise<void>;
  approve(draft: Answer): Promise<void>;
  /** One after another, in milliseconds. */
  timeApprovals(drafts: Answer[]): Promise<{ median: number; p95: number }>;
};

/** Sends what a person's browser would. */
export async function signedInApprover(address: string, url: string, env: Env): Promise<Approver> {
  const cookie = await signInCookie(address, { ...env, APP_URL: url });
  const action = serverAction("decisions.approve");

  async function open(path: string): Promise<void> {
    const response = await fetch(url + path, { headers: { cookie }, redirect: "error" });
    await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  }

  async function approve({ id: draftId, revision, payloadHash }: Answer): Promise<void> {
    const shown = { draftId, revision, payloadHash };
    const { text } = await action(`${url}/inbox/${draftId}`, { cookie, origin: url }, shown);
    if (!text.includes(`"state":"cleared"`)) throw new Error(`${draftId} was not approved: ${text}`);
  }

  async function timeApprovals(drafts: Answer[]): Promise<{ median: number; p95: number }> {
    const times: number[] = [];
    for (const draft of drafts) {
      const start = performance.now();
      await approve(draft);
      times.push(performance.now() - start);
    }
    return { median: percentile(times, 0.5), p95: percentile(times, 0.95) };
  }
  return { open, approve, timeApprovals };
}
