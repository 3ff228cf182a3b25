import type { Key, ReactNode } from "react";
import { cn } from "./class-names";
import { TableRows } from "./table-rows";

export type Column<Row> = {
  header: string;
  cell: (row: Row) => ReactNode;
  /** For amounts and buttons. */
  align?: "end";
  /** Keeps the header for screen readers alone, as above a row's menu. */
  hideHeader?: boolean;
  /** In a stacked row, sets the cell beside the first instead of on a labelled line. */
  phone?: "aside";
  className?: string;
};

/** A row's buttons, at its end. `header` is for screen readers. */
export function controlsColumn<Row>(header: string, cell: (row: Row) => ReactNode): Column<Row> {
  return { header, cell, hideHeader: true, align: "end", phone: "aside" };
}

type TableProps<Row> = {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
  /** Makes the whole row a link, named by its first cell. */
  rowHref?: (row: Row) => string;
  empty?: ReactNode;
  /** On a phone each row is stacked, unless it is a grid that only makes sense scrolled sideways. */
  phone?: "stack" | "scroll";
};

const stackedCells = {
  first: "phone:min-w-0 phone:flex-1 phone:pb-0.5 phone:text-base",
  aside: "phone:w-auto",
  line: "phone:order-1 phone:flex phone:w-full phone:items-baseline phone:gap-3 phone:text-start phone:before:w-24 phone:before:shrink-0 phone:before:text-muted phone:before:content-[attr(data-label)] phone:has-[>:empty]:hidden",
};

export function Table<Row>({
  label,
  columns,
  rows,
  rowKey,
  rowHref,
  empty,
  phone = "stack",
}: TableProps<Row>): ReactNode {
  const frame = "relative min-w-0 rounded-xl border -outline-offset-2";
  if (rows.length === 0 && empty)
    return (
      <div data-table className={frame}>
        {empty}
      </div>
    );

  const stacks = phone === "stack";
  const cellClasses = columns.map((column, index) =>
    cn(
      "px-3 py-2.5 first:ps-4 last:pe-4 print:py-1",
      column.align === "end" && "text-end tabular-nums",
      column.className,
      stacks && ["phone:p-0!", stackedCells[index === 0 ? "first" : (column.phone ?? "line")]],
    ),
  );
  const rowClass = cn(
    "relative",
    rowHref && "hover:bg-sunken [&_:is(a,button,input,select,summary):not([data-row-link])]:relative",
    stacks &&
      "phone:flex phone:flex-wrap phone:items-center phone:gap-x-2 phone:gap-y-1 phone:px-4 phone:py-3",
  );

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a wide table must scroll from the keyboard
    <div data-table tabIndex={0} className={cn(frame, "overflow-x-auto")}>
      <table className={cn("w-full text-sm", stacks && "phone:block")}>
        <caption className="sr-only">{label}</caption>
        <thead className={cn("border-b bg-sunken text-xs text-muted", stacks && "phone:hidden")}>
          <tr>
            {columns.map(({ header, hideHeader, align }) => (
              <th
                key={header}
                scope="col"
                className={cn(
                  "h-9 px-3 font-medium whitespace-nowrap first:ps-4 last:pe-4",
                  align === "end" ? "text-end" : "text-start",
                )}
              >
                <span className={hideHeader ? "sr-only" : undefined}>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className={cn("divide-y", stacks && "phone:block")}>
          <TableRows
            className={rowClass}
            columns={columns.map(({ header }, index) => ({ header, className: cellClasses[index]! }))}
            rows={rows.map((row) => ({
              key: rowKey(row),
              href: rowHref?.(row),
              cells: columns.map(({ cell }) => cell(row)),
            }))}
          />
        </tbody>
      </table>
    </div>
  );
}
