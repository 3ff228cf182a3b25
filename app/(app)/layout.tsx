import type { ReactNode } from "react";
import { PaletteButton } from "@/components/inbox/keyboard/palette-button";
import { AppShell } from "@/components/shell/app-shell";
import { destinationsFor } from "@/components/shell/destinations";
import { LiveUpdates } from "@/components/shell/live-updates";
import { countWaiting } from "@/lib/domain/inbox/count-waiting";
import { signOut } from "@/lib/surfaces/web/actions/sign-out";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export default async function SignedInLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { app, viewer, company } = await requireAnyViewer();
  const { name, timeZone } = viewer.person;
  const waiting = { count: await countWaiting(app, viewer), countUrl: "/api/inbox/count" };
  const nav = destinationsFor(viewer.role).map((item) =>
    item.href === "/inbox" ? { ...item, ...waiting } : item,
  );
  return (
    <AppShell
      company={company.name}
      viewer={{ name, role: viewer.role, timeZone: timeZone ?? company.timeZone }}
      nav={nav}
      tools={<PaletteButton destinations={nav} />}
      signOut={signOut}
    >
      <LiveUpdates />
      {children}
    </AppShell>
  );
}
