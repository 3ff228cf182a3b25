import { expect, test } from "vitest";
import { wholeText } from "@/test/whole-text";
import { createWorld } from "@/test/world";
import { exportRoster } from "./export-roster";

test("an export in several parts has everyone once, also someone who is renamed while it is read", async () => {
  const people = Array.from({ length: 250 }, (_, n) => ({
    name: `Reader ${100 + n}`,
    kind: "client" as const,
    identities: [`reader${100 + n}@reader.example`],
  }));
  const { app } = await createWorld({ company: { people } });
  const parts = exportRoster(app.db);
  const start = `${(await parts.next()).value}${(await parts.next()).value}`;
  expect(start).not.toContain("reader349@");
  await app.db.person.updateMany({ where: { name: "Reader 349" }, data: { nameKey: "aaron" } });
  const addresses = (start + (await wholeText(parts))).match(/reader\d+@reader\.example/g);
  expect(addresses?.toSorted()).toEqual(people.flatMap(({ identities }) => identities));
});
