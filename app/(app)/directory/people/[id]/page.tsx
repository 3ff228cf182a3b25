import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { DelegationsTable } from "@/components/directory/delegations-table";
import { DetailsCard, HoursCard, LeaveCard, ScopesCard } from "@/components/directory/person-cards";
import { PersonMenu } from "@/components/directory/person-menu";
import { KIND_NAMES } from "@/components/directory/wording";
import { ErasePersonCard } from "@/components/erasure/erase-person-card";
import { Invitation } from "@/components/sign-in/invitation";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { isColleague } from "@/lib/contract/person";
import { localDate, onLeave } from "@/lib/domain/directory/availability";
import { entryOf } from "@/lib/domain/directory/person-changes";
import { listDelegations } from "@/lib/domain/directory/views/list-delegations";
import { listScopes } from "@/lib/domain/directory/views/list-scopes";
import { scheduleOf } from "@/lib/domain/door/schedules";
import { reinstate } from "@/lib/surfaces/web/actions/directory";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Person" };

export default async function PersonPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { read, viewer, company } = await requireViewer("owner", "auditor");
  const { id } = await params;
  const row = (await read.one("Person", { id })) ?? notFound();
  const [scopes, delegations] = await Promise.all([listScopes(read), listDelegations(read, id)]);
  const schedule = scheduleOf(row, company);
  const editable = viewer.role === "owner" && row.active;
  const person = { personId: id, version: row.version, entry: entryOf(row) };
  const cards = { person, editable, company, today: localDate(schedule.timeZone, read.now) };
  const erased = row.identities.length === 0;
  const bringBack = viewer.role === "owner" && (
    <ActionButton size="sm" action={reinstate} input={{ personId: id }} success={`${row.name} reinstated`}>
      Reinstate
    </ActionButton>
  );
  return (
    <Page
      title={<bdi>{row.name}</bdi>}
      width="narrow"
      back={{ href: "/directory", label: "Directory" }}
      status={
        <>
          <Badge>{KIND_NAMES[row.kind]}</Badge>
          {row.active && onLeave(schedule, read.now) && <Badge tone="warning">On leave</Badge>}
        </>
      }
      actions={editable && row.kind !== "owner" && <PersonMenu {...person} />}
    >
      {erased && (
        <Notice title="Erased">Nothing is kept of this person but their place in the history.</Notice>
      )}
      {!row.active && !erased && (
        <Notice tone="warning" title="Offboarded" action={bringBack}>
          They cannot sign in, and agents treat them as a stranger. Their name stays on the history.
        </Notice>
      )}
      {!erased && <DetailsCard {...cards} />}
      {row.active && isColleague(row.kind) && <ScopesCard {...cards} scopes={scopes} />}
      {delegations.length > 0 && (
        <Card title="Delegations" flush>
          <DelegationsTable delegations={delegations} editable={editable} />
        </Card>
      )}
      <Invitation personId={id} />
      {!erased && <HoursCard {...cards} />}
      {!erased && <LeaveCard {...cards} />}
      {viewer.role === "owner" && row.kind !== "owner" && !erased && (
        <ErasePersonCard personId={id} name={row.name} />
      )}
    </Page>
  );
}
