import { html } from "hono/html";
import type { JsonSchema } from "./describe-api";

export type Html = ReturnType<typeof html> | string;
type Part = JsonSchema | boolean | undefined;

/** A schema as its type, followed by its fields if it has any. */
export function schemaHtml(schema: JsonSchema): Html {
  const type = typeOf(schema);
  return html`${type && html`<p class="type">${type}</p>`}${fieldsOf(schema)}`;
}

export function fieldHtml(name: string, schema: JsonSchema, note: string): Html {
  return html`<li>
    <code>${name}</code> <span class="type">${typeOf(schema)}</span> <span class="note">${note}</span>
    ${schema.description && html`<p>${schema.description}</p>`} ${fieldsOf(schema)}
  </li>`;
}

function asSchema(part: Part | Part[]): JsonSchema {
  return typeof part === "object" && !Array.isArray(part) ? part : {};
}

function typeOf(schema: JsonSchema): Html {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return html`<a href="#${name}">${name}</a>`;
  if (schema.oneOf) return "one of";
  if (schema.anyOf)
    return html`${schema.anyOf.map((part, index) => html`${index > 0 && " or "}${typeOf(asSchema(part))}`)}`;
  if (schema.type === "array") return html`list of ${typeOf(asSchema(schema.items))}`;
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  return schema.format === "date-time" ? "time (ISO 8601)" : [schema.type ?? "anything"].flat().join(" or ");
}

function fieldsOf(schema: JsonSchema): Html {
  if (schema.type === "array") return fieldsOf(asSchema(schema.items));
  if (schema.anyOf) return html`${schema.anyOf.map((part) => fieldsOf(asSchema(part)))}`;
  if (schema.oneOf) return html`${schema.oneOf.map((part) => variant(asSchema(part)))}`;
  const fields = Object.entries(schema.properties ?? {});
  if (fields.length === 0) return "";
  const note = (name: string): string => (schema.required?.includes(name) ? "" : "optional");
  return html`<ul>
    ${fields.map(([name, part]) => fieldHtml(name, asSchema(part), note(name)))}
  </ul>`;
}

function variant(schema: JsonSchema): Html {
  const label = Object.values(schema.properties ?? {}).find((part) => asSchema(part).const);
  return html`<details>
    <summary>${asSchema(label).const ?? "Fields"}</summary>
    ${fieldsOf(schema)}
  </details>`;
}
