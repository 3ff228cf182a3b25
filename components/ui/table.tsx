import Link from "next/link";
import type { Key, ReactNode } from "react";
import { cn } from "./class-names";

export type Column<Row> = {
  header: string;
  cell: (row: Row) => ReactNode;
  /** For amounts and buttons. */
  align?: "end";
  /** Keeps the header for screen readers alone, as above a row's menu. */
  hideHeader?: boolean;
  /** In a stacked row: leave the cell out, or set it beside the first cell instead of on a labelled line. */
  phone?: "hide" | "aside";
  className?: string;
};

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
  first: "max-md:min-w-0 max-md:flex-1 max-md:pb-0.5 max-md:text-base",
  aside: "max-md:w-auto",
  hide: "max-md:hidden",
  line: "max-md:order-1 max-md:flex max-md:w-full max-md:items-baseline max-md:gap-3 max-md:text-start max-md:before:w-24 max-md:before:shrink-0 max-md:before:text-muted max-md:before:content-[attr(data-label)] max-md:has-[>:empty]:hidden",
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
      stacks && ["max-md:p-0!", stackedCells[index === 0 ? "first" : (column.phone ?? "line")]],
    ),
  );
  const rowClass = cn(
    "relative",
    rowHref && "hover:bg-sunken [&_:is(a,button,input,select,summary):not([data-row-link])]:relative",
    stacks &&
      "max-md:flex max-md:flex-wrap max-md:items-center max-md:gap-x-2 max-md:gap-y-1 max-md:px-4 max-md:py-3",
  );

  return (
    // Focusable, so that a table wider than the screen can be scrolled from the keyboard.
    <div data-table role="group" aria-label={label} tabIndex={0} className={cn(frame, "overflow-x-auto")}>
      <table className={cn("w-full text-sm", stacks && "max-md:block")}>
        <caption className="sr-only">{label}</caption>
        <thead className={cn("border-b bg-sunken text-xs text-muted", stacks && "max-md:hidden")}>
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
        <tbody className={cn("divide-y", stacks && "max-md:block")}>
          {rows.map((row) => (
            <tr key={rowKey(row)} className={rowClass}>
              {columns.map((column, index) => (
                <td key={column.header} data-label={column.header} className={cellClasses[index]}>
                  {index === 0 && rowHref ? (
                    <RowLink href={rowHref(row)}>{column.cell(row)}</RowLink>
                  ) : (
                    <div className="min-w-0">{column.cell(row)}</div>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function RowLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link
      data-row-link
      href={href}
      prefetch={false}
      className="block font-medium outline-none after:absolute after:inset-0 after:-outline-offset-2 after:outline-accent focus-visible:after:outline-2"
    >
      {children}
    </Link>
  );
}
