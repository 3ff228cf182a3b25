import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Card } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { formatDay } from "@/components/ui/format-time";
import { WEEKDAYS } from "@/lib/contract/person";
import { cancelLeave } from "@/lib/surfaces/web/actions/directory";
import { AddLeave, DelegateScopes } from "./cover-dialogs";
import { GrantBadges } from "./grant-badges";
import { EditGrants } from "./grants-editor";
import { EditHours } from "./hours-editor";
import { type EditedPerson, EditPerson } from "./person-dialogs";
import { DAY_NAMES, daysWords } from "./wording";

type Props = {
  person: EditedPerson;
  editable: boolean;
  company: { timeZone: string; currency: string };
  today: string;
};

function zoneOf({ person, company }: Props): string {
  return (person.entry.timeZone ?? company.timeZone).replaceAll("_", " ");
}

function scopesOf({ entry }: EditedPerson): string[] {
  return entry.kind === "staff" ? [...new Set(entry.scopes?.map(({ scope }) => scope))] : [];
}

export function DetailsCard(props: Props): ReactNode {
  const { person, editable, company, today } = props;
  const { kind, identities, tags, accessUntil } = person.entry;
  return (
    <Card title="Details" actions={editable && <EditPerson {...person} companyZone={company.timeZone} />}>
      <Facts>
        <Fact label="Reached at">
          {identities.map((identity) => (
            <p key={identity}>{identity}</p>
          ))}
        </Fact>
        <Fact label="Time zone">{zoneOf(props)}</Fact>
        {tags && <Fact label="Tags">{tags.join(", ")}</Fact>}
        {kind === "auditor" && (
          <Fact label="Access">
            {accessUntil
              ? `${accessUntil < today ? "Ended on" : "Until"} ${formatDay(accessUntil)}`
              : "No end date"}
          </Fact>
        )}
      </Facts>
    </Card>
  );
}

export function ScopesCard({
  person,
  editable,
  company,
  today,
  scopes,
}: Props & { scopes: string[] }): ReactNode {
  const { personId, entry } = person;
  const held = scopesOf(person);
  const actions = (
    <>
      {held.length > 0 && (
        <DelegateScopes personId={personId} name={entry.name} scopes={held} today={today} />
      )}
      <EditGrants {...person} scopes={scopes} currency={company.currency} />
    </>
  );
  if (entry.kind === "owner") return <Card title="Approves">Everything, at any amount.</Card>;
  return (
    <Card title="Approves" actions={editable && actions}>
      {entry.scopes ? (
        <GrantBadges grants={entry.scopes} />
      ) : (
        <p className="text-muted">No scope of their own.</p>
      )}
    </Card>
  );
}

export function HoursCard(props: Props): ReactNode {
  const { hours } = props.person.entry;
  return (
    <Card title="Hours" actions={props.editable && <EditHours {...props.person} zone={zoneOf(props)} />}>
      {hours ? (
        <Facts className="gap-y-1 tabular-nums">
          {WEEKDAYS.map((day) => (
            <Fact key={day} label={DAY_NAMES[day]}>
              {hours[day]?.join(", ").replaceAll("-", " to ") || (
                <span className="text-muted">Not working</span>
              )}
            </Fact>
          ))}
        </Facts>
      ) : (
        <p className="text-muted">Agents may write to them at any time.</p>
      )}
    </Card>
  );
}

export function LeaveCard({ person, editable, today }: Props): ReactNode {
  const { personId, entry } = person;
  const held = scopesOf(person);
  return (
    <Card
      title="Leave"
      actions={editable && <AddLeave personId={personId} name={entry.name} scopes={held} today={today} />}
    >
      {entry.leave ? (
        <ul className="grid gap-1">
          {entry.leave.toReversed().map((days) => (
            <li key={days.from + days.to} className="flex items-center justify-between gap-3">
              <span className={days.to < today ? "text-muted" : undefined}>{daysWords(days)}</span>
              {editable && (
                <ActionButton
                  size="sm"
                  variant="ghost"
                  action={cancelLeave}
                  input={{ personId, ...days }}
                  success="Leave removed"
                  confirm={{
                    title: `Remove the leave of ${daysWords(days)}?`,
                    description: held.length > 0 && "Any cover for those days ends with it.",
                  }}
                >
                  Remove
                </ActionButton>
              )}
            </li>
          ))}
        </ul>
      ) : (
        <p className="text-muted">None booked.</p>
      )}
    </Card>
  );
}
