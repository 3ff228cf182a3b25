import { z } from "zod";
import { FAILURES, type FailureCode } from "@/lib/contract/outcome";
import { VERSION } from "@/lib/platform/version";
import { NAMED_SCHEMAS, type Operation, OPERATIONS } from "./operations";

export type JsonSchema = z.core.JSONSchema.BaseSchema;

export const INTRODUCTION =
  "An agent hands in a draft, and Countersign clears it, holds it for a person or refuses it. " +
  "Send the agent's key as Authorization: Bearer <key>. Errors are RFC 9457 problem documents.";

const ALWAYS_POSSIBLE: FailureCode[] = ["invalid", "unauthenticated", "unavailable"];

/** The OpenAPI 3.1 document, made from the schemas that check each call. */
export function describeApi(origin: string): object {
  const paths: Record<string, object> = {};
  for (const operation of OPERATIONS) {
    paths[operation.path] = { ...paths[operation.path], [operation.method]: describeOperation(operation) };
  }
  const schemas = Object.entries(NAMED_SCHEMAS).map(([name, schema]) => [name, spellOut(schema)] as const);
  return {
    openapi: "3.1.0",
    info: { title: "Countersign", version: VERSION, description: INTRODUCTION },
    servers: [{ url: `${origin}/api/v1` }],
    security: [{ key: [] }],
    paths,
    components: {
      securitySchemes: { key: { type: "http", scheme: "bearer" } },
      schemas: Object.fromEntries(schemas),
    },
  };
}

function describeOperation(operation: Operation): object {
  const {
    id,
    summary,
    description,
    body,
    rawBody,
    answer,
    answerType = "application/json",
    status = 200,
  } = operation;
  const responses: Record<number, object> = {
    [status]: { description: "Success", content: { [answerType]: { schema: refer(answer) } } },
  };
  const codes = [...ALWAYS_POSSIBLE, ...operation.failures];
  for (const code of codes) {
    const alike = codes.filter((other) => FAILURES[other].status === FAILURES[code].status);
    responses[FAILURES[code].status] = {
      description: alike.map((other) => `${other}: ${FAILURES[other].title}`).join(". "),
      content: { "application/problem+json": { schema: refer(NAMED_SCHEMAS.Problem) } },
    };
  }
  const requestBody = body && {
    required: true,
    content: { "application/json": { schema: refer(body) }, ...(rawBody && { [rawBody]: {} }) },
  };
  return {
    operationId: id,
    summary,
    description,
    parameters: parametersOf(operation),
    requestBody,
    responses,
  };
}

export type Parameter = { name: string; in: string; required: boolean; schema: JsonSchema };

export function parametersOf({ path, query, headers }: Operation): Parameter[] {
  const inPath = Object.fromEntries(
    [...path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => [name, z.string()]),
  );
  return Object.entries({ path: z.object(inPath), query, header: headers }).flatMap(([place, group]) =>
    Object.entries<z.ZodType>(group?.shape ?? {}).map(([name, schema]) => ({
      name,
      in: place,
      required: !schema.safeParse(undefined).success,
      schema: refer(schema),
    })),
  );
}

/** A reference for a named schema; any other in full, with references to the named ones inside it. */
export function refer(schema: z.ZodType): JsonSchema {
  return referenceTo(schema) ?? spellOut(schema);
}

export function spellOut(root: z.ZodType): JsonSchema {
  const { $schema: _, ...described } = z.toJSONSchema(root, {
    io: "input",
    override({ zodSchema, jsonSchema }) {
      const reference = zodSchema === (root as unknown) ? undefined : referenceTo(zodSchema);
      if (reference) for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      Object.assign(jsonSchema, reference);
    },
  });
  return described;
}

function referenceTo(schema: unknown): JsonSchema | undefined {
  const name = Object.entries(NAMED_SCHEMAS).find(([, named]) => named === schema)?.[0];
  return name ? { $ref: `#/components/schemas/${name}` } : undefined;
}
