import type { Right } from "@/lib/contract/agent";
import type { Kind } from "@/lib/contract/payload";
import type { DayRange, PersonKind, WEEKDAYS } from "@/lib/contract/person";
import { formatDay } from "@/components/ui/format-time";

export const KIND_NAMES: Record<PersonKind, string> = {
  owner: "Owner",
  staff: "Staff",
  auditor: "Auditor",
  client: "Client",
  supplier: "Supplier",
  regulator: "Regulator",
};

export type Weekday = (typeof WEEKDAYS)[number];

export const DAY_NAMES: Record<Weekday, string> = {
  mon: "Monday",
  tue: "Tuesday",
  wed: "Wednesday",
  thu: "Thursday",
  fri: "Friday",
  sat: "Saturday",
  sun: "Sunday",
};

export const ACT_NAMES: Record<Kind, string> = {
  email: "E-mail",
  message: "Texts and chat",
  payment: "Payments",
  tool: "Actions",
};

export const RIGHT_NAMES: Record<Right, string> = {
  none: "Not allowed",
  propose: "Always asks a person",
  commit: "Follows the dial",
};

export function daysWords({ from, to }: DayRange): string {
  return from === to ? formatDay(from) : `${formatDay(from)} to ${formatDay(to)}`;
}
