import "server-only";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import type { Role } from "@/lib/contract/person";
import { type Caller, identify } from "@/lib/domain/directory/caller";
import { readCompany } from "@/lib/domain/directory/company";
import type { Installation } from "@/lib/domain/installation";
import type { Read } from "@/lib/domain/record/read";
import type { Row } from "@/lib/domain/record/rows";
import { currentActor } from "./auth/auth";
import { installation } from "./current-installation";

/** What a page starts from: who is looking, and the means to read. */
export type Viewing<R extends Role = Role> = {
  app: Installation;
  /** One reader for the whole request, so that the layout and the page share what they have read. */
  read: Read;
  viewer: Caller<R>;
  company: Row<"Company">;
};

/** The signed-in person, or nothing. For route handlers, which answer 401 rather than redirect. */
export const findViewer = cache(async (): Promise<Viewing | undefined> => {
  const actor = await currentActor();
  if (actor.type !== "person") return undefined;
  const app = installation();
  const read = await app.readForPage();
  const viewer = await identify(read, actor);
  return "person" in viewer ? { app, read, viewer, company: await readCompany(read) } : undefined;
});

/** Every page calls this itself, since a layout's check does not protect what is under it. */
export async function requireViewer<R extends Role>(...roles: [R, ...R[]]): Promise<Viewing<R>> {
  const viewing = await findViewer();
  if (!viewing) {
    const path = new URL((await headers()).get("x-requested-path") ?? "/", "http://here");
    path.searchParams.delete("_rsc");
    redirect(`/sign-in?${new URLSearchParams({ next: path.pathname + path.search })}`);
  }
  if (!(roles as Role[]).includes(viewing.viewer.role)) notFound();
  return viewing as Viewing<R>;
}

export function requireAnyViewer(): Promise<Viewing> {
  return requireViewer("owner", "director", "auditor");
}
