import { Lightbulb } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Bars, ClassShares, DailyColumns, Swatch, total, VOLUME_FILLS } from "@/components/record/charts";
import { StillIndexing } from "@/components/record/entry-list";
import { recordHref, RecordPage } from "@/components/record/record-page";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { formatDay } from "@/components/ui/format-time";
import { Notice } from "@/components/ui/notice";
import { FilterSelect } from "@/components/ui/search-input";
import { Stat, Stats } from "@/components/ui/stat";
import { readOverview } from "@/lib/domain/ledger/read-overview";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Overview" };

const OTHER_PERIODS = ["7", "90"].map((value) => ({ value, label: `Last ${value} days` }));

export default async function OverviewPage({
  searchParams,
}: {
  searchParams: Promise<{ days?: unknown }>;
}): Promise<ReactNode> {
  const { app, viewer } = await requireViewer("owner", "auditor");
  const asked = (await searchParams).days;
  const length = Number(OTHER_PERIODS.find(({ value }) => value === asked)?.value ?? 30);
  const { from, days, volume, waits, refusals, classes, suggestions, uncounted } = await readOverview(
    app,
    length,
  );
  const none = <p className="text-sm text-muted">None in these {length} days.</p>;
  return (
    <RecordPage
      seenBy={viewer.role}
      actions={<FilterSelect label="Period" param="days" all="Last 30 days" options={OTHER_PERIODS} />}
    >
      <StillIndexing entries={uncounted} />
      {suggestions.map(({ mark, label, count, since }) => (
        <Notice
          key={mark}
          tone="accent"
          icon={<Lightbulb />}
          title={`Does “${label}” still need a person?`}
          action={
            viewer.role === "owner" && (
              <ButtonLink href="/register" size="sm">
                Open the Register
              </ButtonLink>
            )
          }
        >
          <Link href={recordHref({ mark, from: since })} className="link">
            All {count.toLocaleString("en")} decisions since {formatDay(since)}
          </Link>{" "}
          approved the draft unchanged. It stays on the list unless the owner takes it off.
        </Notice>
      ))}
      <Stats>
        {[{ mark: "submitted:", label: "Drafts submitted", count: total(volume) }, ...volume].map(
          ({ mark, label, count }) => (
            <Stat
              key={mark}
              label={label}
              value={count.toLocaleString("en")}
              href={recordHref({ mark, from })}
            />
          ),
        )}
      </Stats>
      <Card
        title="Drafts each day"
        description="Choose a bar, or any number on this page, to open the entries behind it."
      >
        <DailyColumns days={days} />
        <p className="flex flex-wrap gap-x-4 text-xs text-muted">
          {volume.map(({ mark, label }, i) => (
            <span key={mark}>
              <Swatch fill={VOLUME_FILLS[i]} />
              {label}
            </span>
          ))}
        </p>
      </Card>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-6">
          <Card
            title="Time waiting for a person"
            description="From submission to the last approval, or to rejection."
          >
            {total(waits) > 0 ? <Bars counts={waits} from={from} /> : none}
          </Card>
          <Card title="Refusals by rule">
            {refusals.length > 0 ? <Bars counts={refusals} from={from} /> : none}
          </Card>
        </div>
        <Card
          title="Approved unchanged"
          description="The share of decisions, for each class on the owner's list."
        >
          {classes.length > 0 ? <ClassShares classes={classes} from={from} /> : none}
        </Card>
      </div>
    </RecordPage>
  );
}
