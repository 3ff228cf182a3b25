import type { ReactNode } from "react";
import { AppShell } from "@/components/shell/app-shell";
import { destinationsFor } from "@/components/shell/destinations";
import { signOut } from "@/lib/surfaces/web/actions/sign-out";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export default async function SignedInLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { viewer, company } = await requireAnyViewer();
  const { name, timeZone } = viewer.person;
  return (
    <AppShell
      company={company.name}
      viewer={{ name, role: viewer.role, timeZone: timeZone ?? company.timeZone }}
      nav={destinationsFor(viewer.role)}
      signOut={signOut}
    >
      {children}
    </AppShell>
  );
}
