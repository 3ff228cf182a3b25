import { firstRoom } from "../rolling-hour";
import { timeRule } from "../rule";

export const rate = timeRule({
  name: "rate",
  opensAt: ({ recipients, register }, from) =>
    recipients.reduce(
      (time, { traffic }) => firstRoom(traffic, register.messagesPerPersonPerHour, time),
      from,
    ),
  passed: "Within the limit for one person.",
  refused: ({ register }) =>
    `A recipient would get more than ${register.messagesPerPersonPerHour} messages in an hour.`,
});
