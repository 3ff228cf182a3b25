import type { ReactNode } from "react";
import { z } from "zod";
import { BudgetDialog } from "@/components/budgets/budget-dialog";
import { BudgetStats } from "@/components/budgets/budget-stats";
import { DayChart } from "@/components/budgets/day-chart";
import { AgentsTable, ModelsTable, RunsTable } from "@/components/budgets/spend-tables";
import { calendarName } from "@/components/budgets/wording";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { listQuery } from "@/lib/contract/list-query";
import { readSpending } from "@/lib/domain/budgets/read-spending";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Budgets" };

const query = listQuery.extend({
  month: z
    .string()
    .regex(/^\d{4}-(0[1-9]|1[0-2])$/)
    .optional()
    .catch(undefined),
});

export default async function BudgetsPage({
  searchParams,
}: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const { app, viewer, company } = await requireViewer("owner", "auditor");
  const asked = query.parse(await searchParams);
  const [spending, providers] = await Promise.all([readSpending(app, asked), app.db.provider.count()]);
  const editable = viewer.role === "owner";
  const month = calendarName(spending.month, { month: "long", year: "numeric" });
  const months = [spending.earlier, spending.later].flatMap((other) => other ?? []);
  return (
    <Page
      title="Budgets"
      description={`What agents spend, in US dollars. Budgets are checked before each call. Days end at midnight in ${company.timeZone.replaceAll("_", " ")}.`}
      actions={editable && <BudgetDialog company={spending.company} />}
    >
      {providers === 0 && (
        <Notice
          title="No model calls pass through Countersign yet"
          action={
            editable && (
              <ButtonLink href="/connections/models" size="sm">
                Add a provider
              </ButtonLink>
            )
          }
        >
          Budgets cannot hold an agent that has a provider's key of its own.
        </Notice>
      )}
      <BudgetStats spending={spending} />
      <Card
        title={`By day in ${month}`}
        actions={months.map((other) => (
          <ButtonLink key={other} href={`/budgets?month=${other}`} size="sm">
            See {calendarName(other, { month: "long" })}
          </ButtonLink>
        ))}
      >
        <DayChart days={spending.days} />
      </Card>
      <Card title="By agent" flush>
        <AgentsTable spending={spending} month={month} editable={editable} />
      </Card>
      {spending.models.length > 0 && (
        <Card title={`By model in ${month}`} flush>
          <ModelsTable models={spending.models} />
        </Card>
      )}
      {spending.runs.length > 0 && (
        <Card title="By run, newest first" flush>
          <RunsTable runs={spending.runs} />
        </Card>
      )}
      <Pager next={spending.nextCursor} nextLabel="Older runs" />
    </Page>
  );
}
