import { rightTo } from "@/lib/contract/agent";
import type { Action } from "@/lib/contract/register";
import { excerpt } from "@/lib/contract/text";
import { recallAgent } from "../directory/authenticate-agent";
import type { Installation } from "../installation";
import type { Read } from "../record/read";
import { readRegister, type Register } from "../register/current-register";
import { type Listing, offeredName, readListing } from "./upstream-tool";

/** A tool is offered only while the Register has its own server carry it out. */
function actionFor({ actions }: Register, tool: { id: string; connector: string }): Action | undefined {
  return actions.find(({ name, connector }) => name === tool.id && connector === tool.connector);
}

export async function isOffered(read: Read, name: string): Promise<boolean> {
  const tool = await read.one("UpstreamTool", { id: name });
  return tool !== undefined && actionFor(await readRegister(read), tool) !== undefined;
}

/** The upstream tools that an agent has a right to. */
export async function toolsOfferedTo(
  app: Installation,
  agentId: string,
): Promise<(Listing & { action: Action })[]> {
  const [{ may }, register, tools] = await Promise.all([
    recallAgent(app, agentId),
    readRegister(app.read()),
    app.db.upstreamTool.findMany({ orderBy: { id: "asc" } }),
  ]);
  return tools.flatMap((tool) => {
    const action = actionFor(register, tool);
    const right = rightTo(may, { kind: "tool", name: tool.id, arguments: {} });
    return action && right !== "none" ? { ...readListing(tool), action } : [];
  });
}

export type ListedTool = {
  id: string;
  name: string;
  says: string;
  changedAt: Date | null;
  action: Action | undefined;
};
export type ListedUpstream = {
  id: string;
  name: string;
  host: string;
  allowPrivate: boolean;
  tools: ListedTool[];
};

/** Every MCP server and its tools, with nothing secret in it. */
export async function listUpstreams({ db }: Installation, register: Register): Promise<ListedUpstream[]> {
  const select = { id: true, name: true, host: true, allowPrivate: true };
  const [upstreams, tools] = await Promise.all([
    db.connector.findMany({ select, where: { kind: "mcp" }, orderBy: { name: "asc" } }),
    db.upstreamTool.findMany({ orderBy: { id: "asc" } }),
  ]);
  return upstreams.map((upstream) => ({
    ...upstream,
    tools: tools
      .filter(({ connector }) => connector === upstream.name)
      .map((tool) => ({
        id: tool.id,
        name: tool.id.slice(offeredName(upstream.name, "").length),
        says: excerpt(readListing(tool).description ?? "", 300),
        changedAt: tool.changedAt > tool.firstSeenAt ? tool.changedAt : null,
        action: actionFor(register, tool),
      })),
  }));
}
