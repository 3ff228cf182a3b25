import { Download, SearchX, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { DirectoryPage } from "@/components/directory/directory-page";
import { PeopleTable } from "@/components/directory/people-table";
import { AddPerson } from "@/components/directory/person-dialogs";
import { KIND_NAMES } from "@/components/directory/wording";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Toolbar } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { FilterSelect, SearchInput } from "@/components/ui/search-input";
import { directoryQuery } from "@/lib/contract/directory-query";
import { onLeave } from "@/lib/domain/directory/availability";
import { listPeople } from "@/lib/domain/directory/views/list-people";
import { scheduleOf } from "@/lib/domain/door/schedules";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Directory" };

const KINDS = Object.entries({ ...KIND_NAMES, offboarded: "Offboarded" }).map(([value, label]) => ({
  value,
  label,
}));

export default async function PeoplePage({
  searchParams,
}: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const { app, read, viewer, company } = await requireViewer("owner", "auditor");
  const query = directoryQuery.parse(await searchParams);
  const { people, total, next } = await listPeople(app.db, query);
  const editable = viewer.role === "owner";
  const actions = (
    <>
      <ButtonLink href="/directory/export" download icon={<Download />}>
        Export
      </ButtonLink>
      {editable && (
        <ButtonLink href="/directory/import" icon={<Upload />}>
          Import
        </ButtonLink>
      )}
      {editable && <AddPerson companyZone={company.timeZone} />}
    </>
  );
  return (
    <DirectoryPage actions={actions}>
      {total === 1 && !query.q && !query.kind && (
        <Notice tone="accent" title="So far there is only you">
          Import a spreadsheet of staff, clients and suppliers, or add them one by one. A message to anyone
          who is not here always waits for a person.
        </Notice>
      )}
      <Toolbar>
        <SearchInput label="Search names, addresses and tags" />
        <FilterSelect label="Kind" param="kind" all="Everyone" options={KINDS} />
      </Toolbar>
      <PeopleTable
        people={people.map((person) => ({
          ...person,
          away: person.active && onLeave(scheduleOf(person, company), read.now),
        }))}
        empty={
          <EmptyState
            icon={<SearchX />}
            title="Nobody matches"
            action={<ButtonLink href="/directory">Show everyone</ButtonLink>}
          >
            Try part of a name, an address or a number.
          </EmptyState>
        }
      />
      <Pager next={next}>
        {total > 0 && `${total.toLocaleString("en")} ${total === 1 ? "person" : "people"}`}
      </Pager>
    </DirectoryPage>
  );
}
