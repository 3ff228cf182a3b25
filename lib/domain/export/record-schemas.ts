import { z } from "zod";
import { companyFile } from "@/lib/contract/company-file";
import { ENTRY_TYPES, LEAF_FORMAT } from "@/lib/contract/entries/catalogue";
import { KINDS } from "@/lib/contract/payload";

const salt = z.string().describe("128 random bits, in hex");

/** JSON Schemas, by file name, for the files that are not plain rows. */
export function recordSchemas(): Record<string, object> {
  const leaves = Object.entries(ENTRY_TYPES).map(([type, { sentence, facts }]) =>
    z
      .object({
        v: z.literal(LEAF_FORMAT),
        index: z.int(),
        time: z.iso.datetime(),
        type: z.literal(type),
        actor: z.string(),
        draft: z.string().optional(),
        person: z.string().optional(),
        facts,
        details: z.array(z.object({ subject: z.string(), hash: z.string() })),
      })
      .describe(sentence),
  );
  const schemas = {
    "company-file": companyFile,
    leaves: z.union(leaves),
    details: z.object({
      entry: z.int(),
      position: z.int().describe("Its place among the details that the leaf lists"),
      sealed: z.object({ data: z.looseObject({}), salt }),
    }),
    payloads: z.object({
      revision: z.string().describe("The draft's id, a dot, and the revision's number"),
      sealed: z.object({ payload: z.looseObject({ kind: z.enum(KINDS) }), salt }),
    }),
  };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, z.toJSONSchema(schema, { io: "input" })]),
  );
}
