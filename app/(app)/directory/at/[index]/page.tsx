import { History, SearchX } from "lucide-react";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { AgentsTable } from "@/components/directory/agents-table";
import { PeopleTable } from "@/components/directory/people-table";
import { ScopeGrid } from "@/components/directory/scope-grid";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { SearchInput } from "@/components/ui/search-input";
import { Time } from "@/components/ui/time";
import { directoryQuery } from "@/lib/contract/directory-query";
import { directoryAt } from "@/lib/domain/directory/views/directory-at";
import { pageAfter } from "@/lib/domain/directory/views/list-people";
import { listScopes } from "@/lib/domain/directory/views/list-scopes";
import { peopleAt } from "@/lib/domain/directory/views/people-at";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "The Directory as it stood" };

type Props = { params: Promise<{ index: string }>; searchParams: Promise<unknown> };

export default async function PastDirectoryPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { app, read } = await requireViewer("owner", "auditor");
  const { index: given } = await params;
  const index = /^\d{1,9}$/.test(given) ? Number(given) : notFound();
  const query = directoryQuery.parse(await searchParams);
  const [past = notFound(), { people, next }, scopes] = await Promise.all([
    directoryAt(app, index),
    peopleAt(app, index, query),
    listScopes(read),
  ]);
  const held = new Set(past.approvers.flatMap(({ holdings }) => holdings.map(({ scope }) => scope)));
  const approvers = pageAfter(past.approvers, query.approver);
  return (
    <Page
      title="The Directory as it stood"
      status={
        <Badge tone="accent" icon={<History />}>
          Entry {index.toLocaleString("en")}
        </Badge>
      }
      description={
        <>
          Rebuilt from the Record, as of <Time value={past.at} format="exact" />. Names link to today's pages.
        </>
      }
      back={{ href: "/directory", label: "Today's Directory" }}
    >
      {past.approvers.length > 0 && !query.cursor && (
        <Section title="Who could approve">
          <ScopeGrid
            scopes={scopes.filter((scope) => held.has(scope))}
            rows={approvers.rows}
            everyone={past.approvers}
          />
          <Pager
            param="approver"
            next={approvers.next}
            nextLabel="More approvers"
            firstLabel="First approvers"
          />
        </Section>
      )}
      {past.agents.length > 0 && !query.cursor && (
        <Section title="Agents">
          <AgentsTable agents={past.agents} />
        </Section>
      )}
      <Section title="People" actions={<SearchInput label="Search names" />}>
        <PeopleTable
          people={people}
          empty={
            <EmptyState icon={<SearchX />} title="Nobody matches">
              Nobody like that was in the Directory then.
            </EmptyState>
          }
        />
      </Section>
      <Pager next={next} />
    </Page>
  );
}
