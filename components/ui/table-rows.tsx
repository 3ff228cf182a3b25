"use client";

import Link from "next/link";
import type { Key, ReactNode } from "react";

type TableRowsProps = {
  className: string;
  columns: { header: string; className: string }[];
  rows: { key: Key; href: string | undefined; cells: ReactNode[] }[];
};

/** A client component, so that what is the same in every row is not written into the page's data for each. */
export function TableRows({ className, columns, rows }: TableRowsProps): ReactNode {
  return rows.map(({ key, href, cells }) => (
    <tr key={key} className={className}>
      {columns.map((column, index) => (
        <td key={column.header} data-label={column.header} className={column.className}>
          {index === 0 && href ? (
            <Link
              data-row-link
              href={href}
              prefetch={false}
              className="block font-medium outline-none after:absolute after:inset-0 after:-outline-offset-2 after:outline-accent focus-visible:after:outline-2"
            >
              {cells[index]}
            </Link>
          ) : (
            <div className="min-w-0">{cells[index]}</div>
          )}
        </td>
      ))}
    </tr>
  ));
}
