import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Table } from "@/components/ui/table";
import type { Spending } from "@/lib/domain/budgets/read-spending";
import { TOTAL_COLUMNS } from "./spend-tables";
import { calendarName, inCents } from "./wording";

const dayName = (day: string): string =>
  calendarName(day, { weekday: "short", day: "numeric", month: "short" });

export function DayChart({ days }: Pick<Spending, "days">): ReactNode {
  const used = days.filter(({ calls }) => calls > 0);
  const top = used.toSorted((a, b) => Number(b.spent) - Number(a.spent))[0];
  if (!top) return <p className="text-muted">Nothing was spent in this month.</p>;
  const share = (value: number): string => `${value * 100}%`;
  const slot = 1 / days.length;
  return (
    <div className="grid gap-2">
      <p className="text-sm text-muted">
        The most was {inCents(top.spent)}, on {dayName(top.day)}.
      </p>
      <svg aria-hidden className="h-32 w-full border-b">
        {days.map(({ day, spent }, i) => {
          const height = spent === "0" ? 0 : Math.max(0.015, Number(spent) / Number(top.spent));
          return (
            <rect
              key={day}
              className="fill-accent"
              rx={2}
              x={share((i + 0.15) * slot)}
              width={share(0.7 * slot)}
              y={share(1 - height)}
              height={share(height)}
            >
              <title>{`${dayName(day)}: ${inCents(spent)}`}</title>
            </rect>
          );
        })}
      </svg>
      <div aria-hidden className="grid auto-cols-fr grid-flow-col text-xs text-muted tabular-nums">
        {days.map(({ day }, i) => (
          <span key={day} className="flex min-w-0 justify-center whitespace-nowrap">
            {i % 7 === 0 && i + 1}
          </span>
        ))}
      </div>
      <Disclosure summary="Each day's figures">
        <Table
          label="Spending by day"
          phone="scroll"
          rows={used}
          rowKey={({ day }) => day}
          columns={[{ header: "Day", cell: ({ day }) => dayName(day) }, ...TOTAL_COLUMNS]}
        />
      </Disclosure>
    </div>
  );
}
