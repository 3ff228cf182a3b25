import { z } from "zod";
import { type Outcome, parseInput } from "@/lib/contract/outcome";
import {
  type Actor,
  type Caller,
  declineUnlessRecent,
  identify,
  KEY_ENDED,
  type Who,
} from "../directory/caller";
import type { Installation } from "../installation";
import { type Decision, decline, deny } from "./decision";
import type { Read } from "./read";
import type { Verb } from "./verb";

/**
 * Runs a verb: checks its input, does its heavy work, then queues it for the writer, which checks the
 * caller against the Directory as it stands in that very commit. Resolves once the commit is durable.
 */
export async function perform<Schema extends z.ZodType, W extends Who, Input, Facts, Result>(
  app: Installation,
  verb: Verb<Schema, W, Input, Facts, Result>,
  actor: Actor,
  given: z.input<Schema>,
): Promise<Outcome<Result>> {
  // Someone who is about to be denied gets no heavy work done for them.
  const welcome = !verb.prepare || (verb.who as readonly Who[]).includes(await roleOf(app, actor));
  const input = welcome ? await readInput(app, verb, actor, given) : undefined;

  async function gather(read: Read): Promise<() => Decision<Result>> {
    const caller = await identify(read, actor);
    if (!input || !isAmong(caller, verb.who)) {
      const draft = await draftNamed(read, given);
      return () => turnAway(verb.name, actor, caller, draft);
    }
    if (!input.ok) return () => ({ outcome: input, effects: [] });
    const tooLongAgo = verb.needsRecentSignIn && declineUnlessRecent(caller, read.now);
    if (tooLongAgo) return () => tooLongAgo;
    const facts = await verb.facts(read, input.value, caller);
    return () => verb.decide(facts, input.value, read.now, caller);
  }

  // A channel is a machine too, so under overload it is refused like an agent.
  const fromAgent = actor.type === "agent" || actor.type === "channel";
  return app.writer.commit({ actorId: actor.id, fromAgent, gather });
}

async function roleOf(app: Installation, actor: Actor): Promise<Who> {
  return actor.type === "person" ? (await identify(app.read(), actor)).role : actor.type;
}

async function readInput<Schema extends z.ZodType, Input>(
  app: Installation,
  verb: Pick<Verb<Schema, Who, Input, unknown, unknown>, "input" | "prepare">,
  actor: Actor,
  given: unknown,
): Promise<Outcome<Input>> {
  const parsed = parseInput(compiled(verb.input) as z.ZodType<z.output<Schema>>, given);
  return parsed.ok && verb.prepare ? verb.prepare(app, parsed.value, actor) : (parsed as Outcome<Input>);
}

const schemas = new WeakMap<z.ZodType, z.ZodType>();

/** Compiled at its first use, so that a short command pays only for the verbs that it calls. */
function compiled(schema: z.ZodType): z.ZodType {
  return schemas.get(schema) ?? schemas.set(schema, z.compile(schema)).get(schema)!;
}

function isAmong<W extends Who>(caller: Caller, who: readonly W[]): caller is Caller & Caller<W> {
  return (who as readonly Who[]).includes(caller.role);
}

const ROLE_WORDS: Record<Who, string> = {
  owner: "The owner",
  director: "A director",
  auditor: "An auditor",
  agent: "An agent",
  channel: "A channel",
  operator: "The command line",
  system: "Countersign itself",
  nobody: "Someone without access",
};

function turnAway(attempt: string, actor: Actor, caller: Caller, draft: string | undefined): Decision<never> {
  // Anyone can make an anonymous request, so recording those would let anyone fill the Record.
  if (actor.type === "nobody") return decline("unauthenticated", "Sign in first.");
  if (actor.type === "agent" && caller.role === "nobody") {
    return decline("unauthenticated", KEY_ENDED);
  }
  return deny(attempt, `${ROLE_WORDS[caller.role]} cannot ${attempt}.`, draft);
}

/** The draft that the input names, so that a denied attempt shows on that draft's timeline. */
async function draftNamed(read: Read, input: unknown): Promise<string | undefined> {
  const id = input instanceof Object && "draftId" in input ? input.draftId : undefined;
  return typeof id === "string" && /^\w{1,64}$/.test(id) ? (await read.one("Draft", { id }))?.id : undefined;
}
