import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import type { Role } from "@/lib/contract/person";

const TABS: { href: string; label: string; only?: Role[] }[] = [
  { href: "/register", label: "In force" },
  { href: "/register/refused", label: "Last refused" },
  { href: "/register/sources", label: "Sources" },
  { href: "/register/suppression", label: "Suppression list", only: ["owner", "auditor"] },
  { href: "/register/versions", label: "Versions" },
  { href: "/register/try", label: "Try your own mail", only: ["owner"] },
];

type RegisterPageProps = { viewer: Role; description: ReactNode; actions?: ReactNode; children: ReactNode };

export function RegisterPage({ viewer, children, ...page }: RegisterPageProps): ReactNode {
  const tabs = TABS.filter(({ only }) => only?.includes(viewer) ?? true);
  return (
    <Page title="Register" {...page}>
      <Tabs
        label="Parts of the Register"
        tabs={tabs.map(({ href, label }) => ({ href, label }))}
        className="-mt-2"
      />
      {children}
    </Page>
  );
}
