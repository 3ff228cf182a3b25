import { expect, test } from "vitest";
import { HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import type { Role } from "@/lib/contract/person";
import { email } from "@/test/company";
import { note, objections } from "@/test/door";
import { createWorld } from "@/test/world";
import { type Caller, identify } from "../directory/caller";
import { perform } from "../record/perform";
import { importSuppressions } from "./import-suppressions";
import { listRefused } from "./list-refused";
import { listSuppressions } from "./list-suppressions";
import { removeSuppression } from "./remove-suppression";
import { suppressionValue } from "./suppression";

test("a pasted list covers plus-tags, subdomains, copies and a person's other identities", async () => {
  const world = await createWorld();
  const waiting = await world.submit(email());
  const text = "Clara Holt <CLARA@reader.example>\r\n07700 900321; rival.example\n\ngone@reader.example";
  expect(await importSuppressions(world.app, world.as("odile"), { text, reason: "Asked" })).toEqual({
    ok: true,
    value: { added: 3, already: 1 },
  });

  for (const payload of [
    note(1, "clara+news@reader.example"),
    note(2, "anyone@mail.rival.example"),
    note(3, "priya@harbour.example"),
    { ...note(4), bcc: ["gone@reader.example"] },
  ]) {
    expect.soft(objections(await world.submit(payload)).suppression, payload.to[0]).toBe("refuse");
  }
  expect((await world.submit(note(5, "anyone@arrival.example"))).state).toBe("waiting");
  expect(await world.approve(waiting)).toMatchObject({
    ok: false,
    message: expect.stringContaining("suppression list"),
  });
});

test("a file of any length is imported with its reasons, and can be paged and searched", async () => {
  const world = await createWorld();
  const rows = Array.from(
    { length: 600 },
    (_, i) => `Reader ${i},r${i}@list.example,${i % 2 ? "Bounced" : ""}`,
  );
  const file = new File([["Name,E-mail,Reason", ...rows].join("\n")], "list.csv");
  expect(
    must(await importSuppressions(world.app, world.as("odile"), { file, reason: "Old list" })).added,
  ).toBe(600);

  const find = async (q: string) =>
    (await listSuppressions(world.app.read(), { q })).listed.map(({ reason }) => reason);
  expect([await find("R598+x@list.example"), await find("r599@"), await find("%")]).toEqual([
    ["Old list"],
    ["Bounced"],
    [],
  ]);
  const first = await listSuppressions(world.app.read(), {});
  const second = await listSuppressions(world.app.read(), { cursor: first.next });
  expect(new Set([...first.listed, ...second.listed].map(({ id }) => id)).size).toBe(100);
});

test("the list is searched by part of a number as it is written locally, and by reason", async () => {
  const world = await createWorld();
  const text = "07700 900321\n07700 800111\nr7700900@list.example";
  must(await importSuppressions(world.app, world.as("odile"), { text, reason: "Asked in Spring" }));
  const find = async (q: string) =>
    (await listSuppressions(world.app.read(), { q })).listed.map(({ value }) => value);
  for (const q of ["07700 900", "+44 7700 9", "900-321"]) expect(await find(q), q).toEqual(["+447700900321"]);
  expect(await find("spring")).toHaveLength(3);
});

test("one bad line is named, and nothing is added", async () => {
  const world = await createWorld();
  const input = { text: "a@b.example\nno idea", reason: "Asked" };
  expect(await importSuppressions(world.app, world.as("odile"), input)).toMatchObject({
    message: expect.stringContaining("“no idea” on line 2"),
  });
  expect(await importSuppressions(world.app, world.as("carl"), input)).toMatchObject({ code: "forbidden" });
  expect(await world.app.db.suppression.count()).toBe(1);
});

test("taking something off the list needs a recent sign-in, and is marked", async () => {
  const world = await createWorld();
  const longAgo = world.as("odile");
  world.clock.advance(HOUR);
  const input = { value: "gone@reader.example" };
  expect(await perform(world.app, removeSuppression, longAgo, input)).toMatchObject({
    code: "sign_in_again",
  });
  must(await perform(world.app, removeSuppression, world.as("odile"), input));
  expect((await world.submit(note(1, input.value))).state).toBe("waiting");
  expect(await world.leaves({ type: "suppression.removed" })).toMatchObject([{ facts: { loosened: true } }]);
});

test("last refused is newest first, pages through ties, and shows a director only their scopes", async () => {
  const world = await createWorld();
  const later = await world.submit(email({ subject: "Refused later", text: "It is £48." }));
  await Promise.all(Array.from({ length: 55 }, (_, i) => world.submit(note(i, "gone@reader.example"))));
  world.clock.advance(HOUR);
  must(
    await importSuppressions(world.app, world.as("odile"), { text: "clara@reader.example", reason: "Asked" }),
  );
  await world.catchUp();
  const list = async (name: string, cursor?: string) =>
    listRefused(world.app, (await identify(world.app.read(), world.as(name))) as Caller<Role>, cursor);

  const first = await list("aiko");
  expect(first.refused[0]).toMatchObject({
    id: later.id,
    agent: "desk",
    at: world.clock.now(),
    refusals: [{ rule: "suppression" }],
  });
  const second = await list("aiko", first.next);
  expect([first.refused.length, second.refused.length, second.next]).toEqual([50, 6, undefined]);
  expect((await list("priya")).refused.map(({ id }) => id)).toEqual([later.id]);
});

test.each([
  ["https://www.paper.example/", "@paper.example"],
  ["www.paper.example", "@paper.example"],
  ["*.paper.example", "@paper.example"],
  ["@www.paper.example", "@www.paper.example"],
  ["https://social.example/sunil", null],
  ["Bücher.example", "@xn--bcher-kva.example"],
  ["*.bu\u0308cher.example", "@xn--bcher-kva.example"],
  ["https://www.bücher.example/", "@xn--bcher-kva.example"],
  ["ida+x@bücher.example", "ida@xn--bcher-kva.example"],
  ["пример.рф", "@xn--e1afmkfd.xn--p1ai"],
  ["Zoë", null],
  ["07700900321", "+447700900321"],
  ["slack:U0STAN", "slack:u0stan"],
])("%s is listed as %s", (text, value) => {
  expect(suppressionValue(text, "GB")).toBe(value);
});
