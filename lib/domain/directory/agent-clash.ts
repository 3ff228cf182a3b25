import type { AgentEntry } from "@/lib/contract/agent";
import { nameKey } from "../door/text/sign-off";
import { type Decision, declineField } from "../record/decision";
import type { Read } from "../record/read";
import { broaden } from "./identity";

/** An agent writes as itself, so its name and address can be neither a person's nor another agent's. */
export async function findAgentClash(
  read: Read,
  { name, address }: AgentEntry,
  selfId?: string,
): Promise<Decision<never> | undefined> {
  const others = (await read.all("Agent", {})).filter(({ id }) => id !== selfId);
  const namesakes = await read.all("Person", { nameKey: nameKey(name) });
  if (namesakes.some(({ active }) => active)) {
    return declineField("name", `${name} is a person's name. An agent needs its own.`);
  }
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    return declineField("name", `There is already an agent called ${name}.`);
  }
  if (await read.one("Identity", { broad: broaden(address) })) {
    return declineField("address", `${address} reaches a person. An agent needs its own address.`);
  }
  const user = others.find((other) => other.address === address);
  return user && declineField("address", `${address} is the address of the agent ${user.name}.`);
}
