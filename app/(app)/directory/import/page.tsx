import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RosterImport } from "@/components/import/roster-import";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { declineUnlessRecent, RECENT_SIGN_IN_MINUTES } from "@/lib/domain/directory/caller";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata: Metadata = { title: "Import people" };

export default async function ImportPage(): Promise<ReactNode> {
  const { viewer, read } = await requireViewer("owner");
  return (
    <Page
      title="Import people"
      description="Add and update people from a spreadsheet. You see every change first, and nobody is removed."
      back={{ href: "/directory", label: "Directory" }}
    >
      {declineUnlessRecent(viewer, read.now) && (
        <Notice
          tone="warning"
          action={
            <ButtonLink size="sm" href="/sign-in?again=1&next=/directory/import">
              Sign in again
            </ButtonLink>
          }
        >
          An import can give people authority, so it needs a sign-in from the last {RECENT_SIGN_IN_MINUTES}{" "}
          minutes.
        </Notice>
      )}
      <RosterImport />
    </Page>
  );
}
