"use client";

import { Pencil, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Fieldset } from "@/components/ui/choice";
import { Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { numberOf, textsOf } from "@/components/ui/form-values";
import { WEEKDAYS, type WeeklyHours } from "@/lib/contract/person";
import { savePerson } from "@/lib/surfaces/web/actions/directory";
import { OpenedVersion } from "./opened-version";
import type { EditedPerson } from "./person-dialogs";
import { DAY_NAMES, type Weekday } from "./wording";

const OFFICE_HOURS = "09:00-17:00";
const MOST_SHIFTS = 6;
// On a phone the clock icon would push "AM" and "PM" out of sight.
const TIME_FIELD = "w-0 flex-1 max-md:px-1.5 max-md:[&::-webkit-calendar-picker-indicator]:hidden";

type ShiftProps = { day: Weekday; shift: string; onChange: (shift: string) => void; onRemove: () => void };

function Shift({ day, shift, onChange, onRemove }: ShiftProps): ReactNode {
  const [from = "", stored = ""] = shift.split("-");
  // A time field has no 24:00, so midnight at the end of a shift is shown as 00:00.
  const to = stored === "24:00" ? "00:00" : stored;
  const set = (start: string, end: string): void => onChange(`${start}-${end === "00:00" ? "24:00" : end}`);
  return (
    <div className="flex flex-wrap items-center gap-x-1.5">
      <input type="hidden" name={`hours.${day}`} value={shift} />
      <Input
        type="time"
        required
        aria-label={`${DAY_NAMES[day]} from`}
        value={from}
        onChange={({ target }) => set(target.value, to)}
        className={TIME_FIELD}
      />
      <span className="text-muted">to</span>
      <Input
        type="time"
        required
        aria-label={`${DAY_NAMES[day]} until`}
        value={to}
        onChange={({ target }) => set(from, target.value)}
        className={TIME_FIELD}
      />
      <Button variant="ghost" size="icon" icon={<X />} onClick={onRemove}>
        Remove these hours on {DAY_NAMES[day]}
      </Button>
      {stored && stored < from && <p className="w-full text-xs text-muted">Ends the next day</p>}
    </div>
  );
}

function WeekFields({ hours = {} }: { hours?: WeeklyHours }): ReactNode {
  const [week, setWeek] = useState(hours);
  const anyTime = WEEKDAYS.every((day) => !week[day]?.length);
  const monday = week.mon?.length ? week.mon : [OFFICE_HOURS];
  return (
    <Fieldset label={<span className="sr-only">Hours for each day</span>} name="hours" className="gap-3">
      <div className="flex flex-wrap gap-2">
        <Button
          size="sm"
          onClick={() =>
            setWeek({ ...week, mon: monday, tue: monday, wed: monday, thu: monday, fri: monday })
          }
        >
          {week.mon?.length ? "Copy Monday to weekdays" : "Weekdays, 9 to 5"}
        </Button>
        <Button size="sm" disabled={anyTime} onClick={() => setWeek({})}>
          Any time
        </Button>
      </div>
      <div className="divide-y border-y">
        {WEEKDAYS.map((day) => {
          const shifts = week[day] ?? [];
          const set = (changed: string[]): void => setWeek({ ...week, [day]: changed });
          return (
            <div key={day} className="flex items-start gap-1 py-2">
              <span className="flex h-(--control) w-10 shrink-0 items-center text-sm font-medium">
                {DAY_NAMES[day].slice(0, 3)}
              </span>
              <div className="grid min-w-0 flex-1 gap-1.5">
                {shifts.map((shift, index) => (
                  <Shift
                    key={index}
                    day={day}
                    shift={shift}
                    onChange={(changed) => set(shifts.with(index, changed))}
                    onRemove={() => set(shifts.toSpliced(index, 1))}
                  />
                ))}
                {shifts.length === 0 && (
                  <p className="flex h-(--control) items-center text-sm text-muted">
                    {anyTime ? "Any time" : "Not working"}
                  </p>
                )}
              </div>
              <Button
                variant="ghost"
                size="icon"
                icon={<Plus />}
                className="mt-0.5"
                disabled={shifts.length >= MOST_SHIFTS}
                onClick={() => set([...shifts, shifts.length > 0 ? "-" : OFFICE_HOURS])}
              >
                Add hours on {DAY_NAMES[day]}
              </Button>
            </div>
          );
        })}
      </div>
    </Fieldset>
  );
}

export function EditHours({ personId, version, entry, zone }: EditedPerson & { zone: string }): ReactNode {
  function toInput(data: FormData): object {
    const days = WEEKDAYS.map((day) => [day, textsOf(data, `hours.${day}`)] as const);
    return {
      personId,
      version: numberOf(data, "version"),
      hours: Object.fromEntries(days.filter(([, shifts]) => shifts.length > 0)),
    };
  }
  return (
    <FormDialog
      label="Edit hours"
      size="sm"
      icon={<Pencil />}
      title={`${entry.name}'s hours`}
      description={`In their own time zone, ${zone}. Agents' messages reach them only within these hours.`}
      submit="Save"
      success="Hours saved"
      action={savePerson}
      toInput={toInput}
    >
      <OpenedVersion version={version} />
      <WeekFields hours={entry.hours} />
    </FormDialog>
  );
}
