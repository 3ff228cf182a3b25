import { nextReachable } from "../../directory/availability";
import { timeRule } from "../rule";
import { CANNOT_BE_REACHED, recipientSchedules } from "../schedules";

export const leave = timeRule({
  name: "leave",
  opensAt: (facts, from) =>
    nextReachable(
      recipientSchedules(facts).map((schedule) => ({ ...schedule, hours: null })),
      from,
    ),
  passed: "No recipient is away.",
  refused: () => CANNOT_BE_REACHED,
});
