import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import type { Role } from "@/lib/contract/person";

const TABS = [
  { href: "/record", label: "Entries" },
  { href: "/record/overview", label: "Overview" },
  { href: "/record/exceptions", label: "Exceptions" },
  { href: "/record/proof", label: "Proof" },
  { href: "/record/export", label: "Export" },
];

type Props = { seenBy: Role; actions?: ReactNode; children: ReactNode };

export function RecordPage({ seenBy, actions, children }: Props): ReactNode {
  const whole = seenBy !== "director";
  const what = whole ? "Everything that happened" : "What happened to the drafts in your scopes";
  return (
    <Page
      title="Record"
      description={`${what}, in order. Any later change to it would show.`}
      actions={actions}
    >
      {whole && <Tabs label="Record" tabs={TABS} className="-mt-2" />}
      {children}
    </Page>
  );
}

/** The viewer, narrowed to these filters. */
export function recordHref(filter: Record<string, string | undefined>, path = "/record"): string {
  const given = Object.entries(filter).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
