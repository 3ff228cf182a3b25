import { X } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { FilterSelect, SearchInput } from "@/components/ui/search-input";
import { ENTRY_TYPES } from "@/lib/contract/entries/catalogue";
import { OWNER_SCOPE } from "@/lib/contract/person";
import { ruleInWords } from "@/lib/contract/rule-words";
import { capitalise } from "@/lib/contract/wording";
import { RULES } from "@/lib/domain/door/rules/all-rules";
import type { RecordFilter } from "@/lib/domain/ledger/filter";
import { describeMark } from "@/lib/domain/ledger/marks";
import { readRegister } from "@/lib/domain/register/current-register";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";
import { DayFilter } from "./day-filter";
import { recordHref } from "./record-page";

const named = (value: string): { value: string; label: string } => ({ value, label: capitalise(value) });

const TYPES = [...new Set(Object.keys(ENTRY_TYPES).flatMap((type) => [type.replace(/\..*/, "."), type]))]
  .sort()
  .map((value) => ({
    value,
    label: capitalise(
      value
        .replace(/\.$/, ".anything")
        .replace(".", ": ")
        .replaceAll("_", " ")
        .replace(/^sso/, "single sign-on"),
    ),
  }));

export async function EntryFilters({ filter }: { filter: Omit<RecordFilter, "cursor"> }): Promise<ReactNode> {
  const { read, viewer } = await requireAnyViewer();
  const [agents, scopes, { classes }] = await Promise.all([
    read.all("Agent", {}),
    read.all("Scope", {}),
    readRegister(read),
  ]);
  const { mark, draft } = filter;
  const chips = { mark: mark && describeMark(mark, classes), draft: draft && "One draft" };
  const types =
    viewer.role === "director" ? TYPES.filter(({ value }) => /^(draft|note)\./.test(value)) : TYPES;
  return (
    <div className="-mb-2 grid grid-cols-1 gap-2 print:hidden">
      <div className="flex flex-wrap items-center gap-2">
        <SearchInput label="Search the Record" className="max-md:flex-1 max-md:basis-48 md:w-96" />
        <FilterSelect label="Type" param="type" all="All types" options={types} />
        {Object.entries(chips).map(
          ([param, label]) =>
            label && (
              <ButtonLink
                key={param}
                href={recordHref({ ...filter, [param]: undefined })}
                icon={<X />}
                className="max-w-full overflow-hidden"
              >
                <span className="sr-only">Remove the filter</span> {label}
              </ButtonLink>
            ),
        )}
        {Object.values(filter).some(Boolean) && (
          <ButtonLink href="/record" variant="ghost">
            Clear filters
          </ButtonLink>
        )}
      </div>
      <div className="flex items-center gap-2 max-md:-m-1 max-md:overflow-x-auto max-md:p-1 max-md:*:min-w-36 md:flex-wrap">
        <SearchInput label="Person" param="person" className="md:w-40" />
        <SearchInput label="Recipient" param="recipient" className="md:w-40" />
        <FilterSelect
          label="Agent"
          param="agent"
          all="All agents"
          options={agents
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map(({ id, name }) => ({ value: filter.agent === name ? name : id, label: name }))}
          className="md:w-32"
        />
        <FilterSelect
          label="Held or refused by the rule"
          param="rule"
          all="All rules"
          options={RULES.map(({ name }) => ({ value: name, label: ruleInWords(name) }))}
          className="md:w-28"
        />
        <FilterSelect
          label="Scope"
          param="scope"
          all="All scopes"
          options={[...scopes.map(({ id }) => id).sort(), OWNER_SCOPE].map(named)}
          className="md:w-32"
        />
        <div className="flex shrink-0 items-center gap-2">
          <DayFilter label="From" param="from" />
          <DayFilter label="To" param="to" />
        </div>
      </div>
    </div>
  );
}
