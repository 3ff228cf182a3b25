import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { z } from "zod";
import { verifyExport } from "@/lib/client/verifier/verify-export";
import { must } from "@/lib/contract/outcome";
import { Prisma } from "@/lib/platform/database/generated/client";
import { email } from "@/test/company";
import { exported, linesOf, worldWithHistory } from "@/test/exported";
import { temporaryFolder } from "@/test/temporary-folder";
import { createEmptyWorld, createWorld } from "@/test/world";
import { saveWebhook } from "../connectors/save-webhook";
import { tellStory } from "../demo/tell-story";
import { OPERATOR } from "../directory/caller";
import { setUpCompany } from "../directory/set-up-company";
import { perform } from "../record/perform";
import { exportAsZip } from "./export-as-zip";
import { exportToFolder } from "./export-to-folder";
import { EXPORTED_TABLES } from "./exported-tables";

const textOf = (folder: string, file: string) => readFileSync(join(folder, file), "utf8");
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => join(file.parentPath, file.name).slice(folder.length + 1));

test("every table is either exported or left out for a stated reason", () => {
  expect(Object.keys(EXPORTED_TABLES).sort()).toEqual(Object.keys(Prisma.ModelName).sort());
});

test("the demo's export fits its schemas, is explained by its README, and sets up the same company again", async () => {
  const { app, clock } = await createEmptyWorld();
  await tellStory(app, clock);
  const folder = await exported(app);
  expect(verifyExport(folder)).toMatchObject({ ok: true, releases: await app.db.release.count() });

  for (const file of readdirSync(folder).filter((name) => name !== "schemas" && name !== "README.md")) {
    expect(textOf(folder, "README.md")).toContain(`\`${file}`);
    if (!file.endsWith(".jsonl")) continue;
    const schema = z.fromJSONSchema(JSON.parse(textOf(folder, `schemas/${file.slice(0, -1)}`)));
    for (const line of linesOf(folder, file))
      expect(schema.safeParse(JSON.parse(line)).error, line).toBeUndefined();
  }

  const company = JSON.parse(textOf(folder, "company.json"));
  const fresh = await createEmptyWorld();
  must(await perform(fresh.app, setUpCompany, OPERATOR, company));
  expect(JSON.parse(textOf(await exported(fresh.app), "company.json"))).toEqual(company);
});

test("no secret leaves, whether plain, sealed or hashed", async () => {
  const { app, as, keys } = await worldWithHistory();
  const hook = { name: "books", url: "https://books.example/hook/t0ps3cretpath" };
  const { secret } = must(await perform(app, saveWebhook, as("odile"), hook));
  const stored = await app.db.connector.findFirstOrThrow();
  const hashes = (await app.db.agentKey.findMany()).map(({ hash }) => hash);
  const folder = await exported(app);
  const everything = filesIn(folder)
    .map((file) => textOf(folder, file))
    .join();
  expect(everything).toContain("books.example");
  const secrets = [...Object.values(app.secrets), ...Object.values(keys), ...hashes];
  for (const one of [...secrets, secret, "t0ps3cretpath", stored.address, stored.secret])
    expect(everything).not.toContain(one);

  const columns = filesIn(folder)
    .filter((file) => file.startsWith("schemas"))
    .flatMap((file) =>
      Object.keys(JSON.parse(textOf(folder, file)).properties ?? {}).map((name) => `${file} ${name}`),
    );
  expect(columns.filter((name) => / (hash|.*(secret|password|sealed.|apikey).*)$/i.test(name))).toEqual([]);
});

test("it is of one moment, however much happens while it is written", async () => {
  const world = await createWorld();
  const large = {
    name: "scan.bin",
    type: "application/pdf",
    content: Buffer.alloc(3e6, 10).toString("base64"),
  };
  await world.submit(email({ text: "word ".repeat(90_000), attachments: [large] }));
  const size = await world.app.db.entry.count();
  const folder = temporaryFolder();
  const meanwhile: Promise<unknown>[] = [];
  await exportToFolder(world.app, folder, () => {
    if (meanwhile.length < 5) meanwhile.push(world.submit(email({ subject: `No. ${meanwhile.length}` })));
  });
  await Promise.all(meanwhile);
  expect(await world.app.db.entry.count()).toBe(size + 5);
  expect(verifyExport(folder)).toMatchObject({ ok: true, entries: size });
});

test("it overwrites nothing, and says so when there is nothing to export", async () => {
  const { app } = await createEmptyWorld();
  const folder = temporaryFolder();
  await expect(exportToFolder(app, folder)).rejects.toThrow("not set up");
  writeFileSync(join(folder, "mine"), "");
  await expect(exportToFolder(app, folder)).rejects.toThrow("is not empty");
});

test("the download has the same files, and giving up on one frees its connection", async () => {
  const { app } = await worldWithHistory();
  const folder = await exported(app);
  const unzipped = Object.entries(unzipSync(await buffer(exportAsZip(app, "all"))));
  expect(new Map(unzipped.map(([name, bytes]) => [name, Buffer.from(bytes).toString()]))).toEqual(
    new Map(filesIn(folder).map((file) => [`all/${file}`, textOf(folder, file)])),
  );

  const abandoned = exportAsZip(app, "all");
  await once(abandoned, "readable");
  abandoned.destroy();
  await expect.poll(() => app.pool.totalCount - app.pool.idleCount).toBe(0);
});
