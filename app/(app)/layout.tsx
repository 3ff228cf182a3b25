import type { ReactNode } from "react";
import { PauseTool } from "@/components/alarms/pause-tool";
import { ShellBanners } from "@/components/alarms/shell-banners";
import { PaletteButton } from "@/components/inbox/keyboard/palette-button";
import { AppShell } from "@/components/shell/app-shell";
import { destinationsFor } from "@/components/shell/destinations";
import { LiveUpdates } from "@/components/shell/live-updates";
import { readBanners } from "@/lib/domain/alarms/read-banners";
import { countAttention } from "@/lib/domain/dispatch/list-attention";
import { countWaiting } from "@/lib/domain/inbox/count-waiting";
import { signOut } from "@/lib/surfaces/web/actions/sign-out";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export default async function SignedInLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { app, read, viewer, company } = await requireAnyViewer();
  const { name, timeZone } = viewer.person;
  const isOwner = viewer.role === "owner";
  const [waiting, parked, banners] = await Promise.all([
    countWaiting(app, viewer),
    countAttention(app, viewer),
    readBanners(app, read, viewer.role),
  ]);
  const counts = new Map([
    ["/inbox", { count: waiting, countUrl: "/api/inbox/count" }],
    ["/attention", { count: parked, countUrl: "/api/attention/count" }],
  ]);
  const nav = destinationsFor(viewer.role).map((item) => ({ ...item, ...counts.get(item.href) }));
  return (
    <AppShell
      company={company.name}
      viewer={{ name, role: viewer.role, timeZone: timeZone ?? company.timeZone }}
      nav={nav}
      banners={<ShellBanners banners={banners} isOwner={isOwner} />}
      tools={
        <>
          <PaletteButton destinations={nav} />
          {isOwner && <PauseTool agents={banners.agents} />}
        </>
      }
      signOut={signOut}
    >
      <LiveUpdates />
      {children}
    </AppShell>
  );
}
