import type { Tool } from "@modelcontextprotocol/client";
import { toolName } from "@/lib/contract/payload";
import type { Upstream } from "@/lib/platform/mcp/upstream-session";
import { sha256Hex } from "@/lib/proof/digest";

/** What agents are shown of an upstream tool. What it says of its own safety is left out. */
export type Listing = Pick<Tool, "description" | "inputSchema">;

/** A tool as its server describes it now. `id` is its name in Countersign and in the Register. */
export type SeenTool = { id: string; listing: string; digest: string };

export const MOST_TOOLS = 200;

export function offeredName(connector: string, tool: string): string {
  return `${connector}__${tool}`;
}

/** The digest covers the address too, so the same words from another server count as a change. */
export function seeTool(connector: string, { url }: Upstream, tool: Tool): SeenTool {
  const listing: Listing = { description: tool.description, inputSchema: tool.inputSchema };
  const { name, title, annotations, outputSchema } = tool;
  return {
    id: offeredName(connector, name),
    listing: JSON.stringify(listing),
    digest: sha256Hex(JSON.stringify([url, listing, title, annotations, outputSchema])),
  };
}

/** Leaves out a tool whose name no draft could carry, and any but the first of one name. */
export function seeTools(connector: string, upstream: Upstream, tools: Tool[]): SeenTool[] {
  const seen = tools.toReversed().map((tool) => seeTool(connector, upstream, tool));
  const byName = new Map(seen.map((tool) => [tool.id, tool]));
  return [...byName.values()].filter(({ id }) => toolName.safeParse(id).success).toReversed();
}

export function readListing({ listing }: { listing: string }): Listing {
  return JSON.parse(listing) as Listing;
}
