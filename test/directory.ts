import type { Grant } from "@/lib/contract/person";
import { delegateScopes } from "@/lib/domain/directory/delegate-scopes";
import { grantScopes } from "@/lib/domain/directory/grant-scopes";
import { perform } from "@/lib/domain/record/perform";
import { existing } from "@/lib/domain/record/read";
import type { AnyVerb } from "@/lib/domain/record/verb";
import type { CompanyInput } from "./company";
import { createWorld } from "./world";

export function staff(name: string, ...scopes: Grant[]) {
  return { name, kind: "staff" as const, identities: [`${name.toLowerCase()}@harbour.example`], scopes };
}

/** The day that a world starts on, and the two after it. */
export const THREE_DAYS = { from: "2027-01-13", to: "2027-01-15" };

/** A world, with the owner's hands on its Directory. */
export async function createDirectory(company: Partial<CompanyInput> = {}) {
  const world = await createWorld({ company });
  const id = (name: string) => world.as(name).id;
  const person = (name: string) => existing(world.app.read(), "Person", id(name));
  const asRead = async (name: string) => ({ personId: id(name), version: (await person(name)).version });
  const run = <Result>(verb: AnyVerb<Result>, input: object, name = "odile") =>
    perform(world.app, verb, world.as(name), input);
  return {
    ...world,
    id,
    person,
    asRead,
    run,
    /** As the owner, an hour after signing in. */
    runLater: <Result>(verb: AnyVerb<Result>, input: object) =>
      perform(
        world.app,
        verb,
        { type: "person", id: id("odile"), signedInAt: new Date(+world.clock.now() - 3_600_000) },
        input,
      ),
    grant: async (name: string, ...scopes: Grant[]) => run(grantScopes, { ...(await asRead(name)), scopes }),
    lend: (from: string, to: string, scopes = ["spend"], days = THREE_DAYS) =>
      run(delegateScopes, { personId: id(from), delegateId: id(to), scopes, ...days }),
  };
}

export type Directory = Awaited<ReturnType<typeof createDirectory>>;
