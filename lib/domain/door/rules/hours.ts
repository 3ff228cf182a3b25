import { nextReachable } from "../../directory/availability";
import { timeRule } from "../rule";
import { CANNOT_BE_REACHED, recipientSchedules } from "../schedules";

export const hours = timeRule({
  name: "hours",
  opensAt: (facts, from) =>
    nextReachable(
      recipientSchedules(facts).map((schedule) => ({ ...schedule, leave: [] })),
      from,
    ),
  passed: "Within every recipient's hours.",
  refused: () => CANNOT_BE_REACHED,
});
