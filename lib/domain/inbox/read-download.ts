import type { Payload } from "@/lib/contract/payload";
import type { Caller } from "../directory/caller";
import { openRevision } from "../drafts/revision";
import type { Installation } from "../installation";
import { readStamp } from "./read-stamp";

export type Download = { name: string; type: string; content: Uint8Array };

/** A revision's hashed bytes (`part` is "payload"), or one of its attachments by position. */
export async function readDownload(
  app: Installation,
  viewer: Caller,
  { id, revision: number, part }: { id: string; revision: string; part: string },
): Promise<Download | undefined> {
  if (!/^\d{1,9}$/.test(number) || !(await readStamp(app, viewer, id))) return undefined;
  const revision = await app.read().one("Revision", { id: `${id}.${number}` });
  if (!revision) return undefined;
  if (part === "payload")
    return { name: `${revision.id}.json`, type: "application/json", content: revision.bytes };
  const { payload } = openRevision(revision);
  const file = payload.kind === "email" ? payload.attachments?.[Number(part)] : undefined;
  const stored = file && (await app.db.attachment.findUnique({ where: { id: file.sha256 } }));
  return stored ? { name: file.name, type: file.type, content: stored.content } : undefined;
}

export function downloadPath(draft: { id: string; revision: number }, part: "payload" | number): string {
  return `/api/inbox/${draft.id}/${draft.revision}/${part}`;
}

/** The kinds of picture that cannot hold a script. */
export function isPicture(type: string): boolean {
  return /^image\/(png|jpeg|gif|webp)$/.test(type);
}

const MOST_PREVIEWED_BYTES = 200_000;

/** The words of a draft's plain-text attachments by digest, as many as fit on a page. */
export async function readPreviews({ db }: Installation, payload: Payload): Promise<Map<string, string>> {
  let room = MOST_PREVIEWED_BYTES;
  const ids: string[] = [];
  for (const { type, size, sha256 } of (payload.kind === "email" && payload.attachments) || []) {
    if (!/^text\/|^application\/(json|xml)$/.test(type) || size > room) continue;
    room -= size;
    ids.push(sha256);
  }
  const files = ids.length > 0 ? await db.attachment.findMany({ where: { id: { in: ids } } }) : [];
  return new Map(files.map(({ id, content }) => [id, new TextDecoder().decode(content)]));
}
