import type { ReactNode } from "react";
import { Who } from "@/components/ui/avatar";
import { Badge } from "@/components/ui/badge";
import { Table } from "@/components/ui/table";
import type { Grant, PersonKind } from "@/lib/contract/person";
import { GrantBadges } from "./grant-badges";
import { KIND_NAMES } from "./wording";

type Listed = {
  id: string;
  name: string;
  kind: PersonKind;
  identities: string[];
  grants: Grant[];
  tags?: string[];
  away?: boolean;
};

export function PeopleTable({ people, empty }: { people: Listed[]; empty: ReactNode }): ReactNode {
  const tagged = people.some(({ tags }) => tags?.length);
  return (
    <Table
      label="People"
      rows={people}
      rowKey={({ id }) => id}
      rowHref={({ id }) => `/directory/people/${id}`}
      empty={empty}
      columns={[
        { header: "Name", cell: ({ name, identities }) => <Who name={name} detail={identities[0]} /> },
        {
          header: "Kind",
          phone: "aside",
          cell: ({ kind, away }) => (
            <span className="flex items-center gap-2">
              {KIND_NAMES[kind]} {away && <Badge tone="warning">On leave</Badge>}
            </span>
          ),
        },
        {
          header: "Approves",
          cell: ({ kind, grants }) =>
            kind === "owner" ? <Badge tone="accent">Everything</Badge> : <GrantBadges grants={grants} />,
        },
        ...(tagged
          ? [{ header: "Tags", className: "text-muted", cell: ({ tags }: Listed) => tags?.join(", ") }]
          : []),
      ]}
    />
  );
}
