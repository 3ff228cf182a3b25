import { firstRoom } from "../rolling-hour";
import { timeRule } from "../rule";

export const flood = timeRule({
  name: "flood",
  opensAt: ({ agentTraffic, register }, from) =>
    firstRoom(agentTraffic, register.messagesPerAgentPerHour, from),
  passed: "Within the limit for one agent.",
  refused: ({ register }) =>
    `The agent would send more than ${register.messagesPerAgentPerHour} messages in an hour.`,
});
