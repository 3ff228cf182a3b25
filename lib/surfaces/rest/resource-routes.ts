import { Hono } from "hono";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { putResource } from "@/lib/domain/resources/put-resource";
import type { AgentEnv } from "./agent-context";
import { answer } from "./problem";
import { readInput } from "./read-body";

export function resourceRoutes(app: Installation): Hono<AgentEnv> {
  // An id such as supplier/17 works whether or not its slash is escaped.
  return new Hono<AgentEnv>().put("/:id{.+}", async (c) =>
    answer(
      await perform(
        app,
        putResource,
        c.var.agent,
        await readInput(c.env.incoming, { id: c.req.param("id") }),
      ),
      (resource) => resource,
    ),
  );
}
