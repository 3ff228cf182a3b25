import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Avatar } from "@/components/ui/avatar";
import type { Role } from "@/lib/contract/person";
import type { Seat } from "@/lib/domain/demo/demo-seats";
import { enterDemo } from "@/lib/surfaces/web/actions/sign-in";

const ROLES: Record<Role, { title: string; does: string }> = {
  owner: { title: "The owner", does: "can approve anything, and sets the rules" },
  director: { title: "A director", does: "approves letters, prices and small payments" },
  auditor: { title: "An auditor", does: "reads everything and changes nothing" },
};

export function DemoSeats({ seats, next }: { seats: Seat[]; next: string }): ReactNode {
  return (
    <div className="grid gap-2">
      {seats.map(({ role, name }) => (
        <ActionButton
          key={role}
          action={enterDemo}
          input={{ role, next }}
          className="h-auto justify-start p-3 text-start whitespace-normal"
        >
          <span className="flex items-center gap-3">
            <Avatar name={name} />
            <span className="grid">
              {ROLES[role].title}{" "}
              <span className="text-sm font-normal text-muted">
                {name} {ROLES[role].does}
              </span>
            </span>
          </span>
        </ActionButton>
      ))}
    </div>
  );
}
