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
