// One page with no script and nothing to fetch, so it works on a closed network, and when saved.
import { html, raw } from "hono/html";
import { FAILURES } from "@/lib/contract/outcome";
import { INTRODUCTION, parametersOf, refer, spellOut } from "./describe-api";
import { NAMED_SCHEMAS, type Operation, OPERATIONS } from "./operations";
import { fieldHtml, type Html, schemaHtml } from "./schema-html";

const STYLE = `
:root { color-scheme: light dark; --line: light-dark(#e7e5df, #282a30); --muted: light-dark(#5c5f69, #a2a4ad); }
body { font: 15px/1.55 system-ui, sans-serif; margin: 0 auto; padding: 2rem 1rem; max-width: 64rem;
  color: light-dark(#171a24, #edece8); background: light-dark(#fff, #16171b); overflow-wrap: anywhere; }
a { color: light-dark(#2847b5, #9db2ff); }
h1, h2 { margin: 0 0 .5rem; } h2 { font-size: 1.2rem; } h3 { font-size: .9rem; margin: 1.25rem 0 .25rem; }
section { border-top: 1px solid var(--line); margin-top: 2rem; padding-top: 2rem; }
code { font: 600 .87em ui-monospace, monospace; }
ul { list-style: none; margin: 0; padding: 0; } li { padding: .3rem 0; } li p { margin: 0; }
li ul { border-left: 2px solid var(--line); margin-top: .3rem; padding-left: 1rem; }
.type, .note { color: var(--muted); font-size: .9em; margin: 0; } .note { font-style: italic; }
summary { cursor: pointer; padding: .2rem 0; }
nav a { display: block; padding: .2rem 0; text-decoration: none; } nav { margin-bottom: 2rem; }
@media (min-width: 48rem) {
  body { display: grid; grid-template-columns: 14rem minmax(0, 1fr); gap: 3rem; }
  nav { position: sticky; top: 2rem; align-self: start; }
}`;

export function referencePage(origin: string): Html {
  const names = [...Object.keys(NAMED_SCHEMAS), "Errors"];
  return html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Countersign API</title>
        ${raw(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <nav aria-label="Contents">
          ${OPERATIONS.map(({ id, summary }) => html`<a href="#${id}">${summary}</a>`)}
          ${names.map((name) => html`<a href="#${name}">${name}</a>`)}
        </nav>
        <main>
          <h1>Countersign API</h1>
          <p>${INTRODUCTION}</p>
          <p>
            Calls are under <code>${origin}/api/v1</code>, and described for tools in
            <a href="openapi.json">openapi.json</a>.
          </p>
          ${OPERATIONS.map(operationHtml)}
          ${Object.entries(NAMED_SCHEMAS).map(([name, schema]) => section(name, name, schemaHtml(spellOut(schema))))}
          ${section("Errors", "Errors", failuresHtml(Object.keys(FAILURES)))}
        </main>
      </body>
    </html>`;
}

function section(id: string, title: string, content: Html): Html {
  return html`<section id="${id}">
    <h2>${title}</h2>
    ${content}
  </section>`;
}

function operationHtml(operation: Operation): Html {
  const { id, summary, method, path, description, body, answer, status = 200, failures } = operation;
  const parameters = parametersOf(operation).map(({ name, schema, required, in: place }) =>
    fieldHtml(name, schema, required ? place : `${place}, optional`),
  );
  const parts: [string, Html | false | undefined][] = [
    [
      "Parameters",
      parameters.length > 0 &&
        html`<ul>
          ${parameters}
        </ul>`,
    ],
    ["Body", body && schemaHtml(refer(body))],
    [`Answer (${status})`, schemaHtml(refer(answer))],
    ["Errors", failures.length > 0 && failuresHtml(failures)],
  ];
  const details = parts.map(
    ([title, part]) =>
      part &&
      html`<h3>${title}</h3>
        ${part}`,
  );
  return section(
    id,
    summary,
    html`<code>${method.toUpperCase()} ${path}</code>
      <p>${description}</p>
      ${details}`,
  );
}

function failuresHtml(codes: string[]): Html {
  const listed = Object.entries(FAILURES).filter(([code]) => codes.includes(code));
  return html`<ul>
    ${listed.map(([code, { status, title }]) => html`<li><code>${status} ${code}</code> ${title}</li>`)}
  </ul>`;
}
