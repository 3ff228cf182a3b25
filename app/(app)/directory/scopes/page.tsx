import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { DelegationsTable } from "@/components/directory/delegations-table";
import { DirectoryPage } from "@/components/directory/directory-page";
import { ScopeGrid } from "@/components/directory/scope-grid";
import { WhoCanApprove } from "@/components/directory/who-can-approve";
import { ButtonLink } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { Pager } from "@/components/ui/pager";
import { directoryQuery } from "@/lib/contract/directory-query";
import { inWords } from "@/lib/contract/text";
import { readApprovers } from "@/lib/domain/directory/approvers";
import { listDelegations } from "@/lib/domain/directory/views/list-delegations";
import { pageAfter } from "@/lib/domain/directory/views/list-people";
import { findGaps, listScopes } from "@/lib/domain/directory/views/list-scopes";
import { addScope } from "@/lib/surfaces/web/actions/directory";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Scopes" };

export default async function ScopesPage({
  searchParams,
}: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const { read, viewer, company } = await requireViewer("owner", "auditor");
  const query = directoryQuery.parse(await searchParams);
  const [scopes, approvers, delegations] = await Promise.all([
    listScopes(read),
    readApprovers(read),
    listDelegations(read),
  ]);
  const { unheld, uncovered } = findGaps(scopes, approvers);
  const everyone = [approvers.owner, ...approvers.directors].map(({ person, ...rest }) => ({
    ...person,
    ...rest,
  }));
  const { rows, next } = pageAfter(everyone, query.cursor);
  const editable = viewer.role === "owner";
  const create = (
    <FormDialog
      label="New scope"
      variant="primary"
      icon={<Plus />}
      title="Create a scope"
      description="A scope is an area of authority. Grant it on a person's page, and name it in the Register's list to send drafts to its holders."
      submit="Create scope"
      success="Scope created"
      action={addScope}
    >
      <Field label="Name" name="name">
        <Input required autoComplete="off" placeholder="refunds" />
      </Field>
    </FormDialog>
  );
  return (
    <DirectoryPage actions={editable && create}>
      {unheld.length > 0 && (
        <Notice
          tone="warning"
          title={`Nobody holds ${inWords(unheld, "or")}`}
          action={
            editable && (
              <ButtonLink size="sm" href="/directory?kind=staff">
                Choose from staff
              </ButtonLink>
            )
          }
        >
          Those drafts wait for the owner.
        </Notice>
      )}
      {uncovered.length > 0 && (
        <Notice tone="warning" title={`Everyone who holds ${inWords(uncovered, "or")} is on leave`}>
          Those drafts wait for the owner until someone is back or has a delegate.
        </Notice>
      )}
      <ScopeGrid scopes={scopes} rows={rows} everyone={everyone} />
      <Pager next={next} />
      <WhoCanApprove approvers={approvers} scopes={scopes} companyCurrency={company.currency} asked={query} />
      {delegations.length > 0 && (
        <Section title="Delegations">
          <DelegationsTable delegations={delegations} editable={editable} />
        </Section>
      )}
    </DirectoryPage>
  );
}
