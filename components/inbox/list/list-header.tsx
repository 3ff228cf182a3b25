import { History, WifiOff } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { FilterSelect, SearchInput } from "@/components/ui/search-input";
import { Tabs } from "@/components/ui/tabs";
import type { Role } from "@/lib/contract/person";
import { capitalise } from "@/lib/contract/wording";
import { KIND_LOOKS } from "../kinds";
import { filterOf, inboxHref } from "./filter-of";
import type { Inbox } from "./use-inbox";

type ListHeaderProps = { role: Role; inbox: Inbox; searchable: boolean };

type Choice = { label: string; count?: number; view?: string; scope?: string };

const KINDS = Object.entries(KIND_LOOKS).map(([value, { plural }]) => ({ value, label: plural }));

export function ListHeader({ role, inbox: { counts, offline }, searchable }: ListHeaderProps): ReactNode {
  const params = useSearchParams();
  const recent = params.get("view") === "recent";
  const chosen = params.get("scope");
  // The open tab stays when its last draft has gone.
  const emptied = chosen && !counts.scopes.some(({ scope }) => scope === chosen) ? [{ scope: chosen }] : [];
  const choices: Choice[] = [
    { label: "All", count: counts.all },
    ...(role === "owner" ? [{ label: "Yours", count: counts.yours, view: "yours" }] : []),
    ...[...counts.scopes, ...emptied].map((tab) => ({ ...tab, label: capitalise(tab.scope) })),
    ...(recent ? [{ label: "Recent", view: "recent" }] : []),
  ];
  const tabs = choices.map(({ label, count, view, scope }) => {
    const filter = filterOf(params, { view, scope });
    return { label, count, href: inboxHref(filter), current: filter === filterOf(params) };
  });

  return (
    <div className="z-10 bg-surface lg:sticky lg:top-0">
      <div className="flex h-13 items-center justify-between gap-2 px-4">
        <h1 className="text-xl font-semibold tracking-tight">Inbox</h1>
        <span role="status" className="ms-auto">
          {offline && (
            <Badge tone="warning" icon={<WifiOff />}>
              Reconnecting
            </Badge>
          )}
        </span>
        {!recent && (
          <ButtonLink
            href="/inbox?view=recent"
            variant="ghost"
            size="sm"
            icon={<History />}
            className="-me-2"
            data-command="Show recent drafts"
          >
            Recent
          </ButtonLink>
        )}
      </div>
      <Tabs label="Scopes" tabs={tabs} className="gap-4 px-4" />
      {searchable && (
        <div role="search" className="flex gap-2 border-b px-4 py-2.5">
          <SearchInput label="Search drafts" shallow className="min-w-0 flex-1 md:w-auto" />
          <FilterSelect
            label="Kind"
            param="kind"
            all="All kinds"
            options={KINDS}
            shallow
            className="w-30 max-md:flex-none max-md:basis-32"
          />
        </div>
      )}
    </div>
  );
}
