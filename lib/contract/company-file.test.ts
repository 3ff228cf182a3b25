import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { z } from "zod";
import { companyFile } from "./company-file";

// After changing the company file, write the schema afresh: npx vitest run company-file --update
test("the published schema is current", async () => {
  const schema = z.toJSONSchema(companyFile, { io: "input" });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    "../../public/company.schema.json",
  );
});

test("the manual's example is a company file", async () => {
  const manual = await readFile(new URL("../../docs/company-file.md", import.meta.url), "utf8");
  const example = manual.split("```json")[1]!.split("```")[0]!;
  expect(companyFile.safeParse(JSON.parse(example)).error).toBeUndefined();
});
