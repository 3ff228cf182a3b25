import { expect, test } from "vitest";
import { findHidden } from "./hidden";
import { htmlToText } from "./html";

const DISAGREES = "The HTML does not say the same as the plain text.";

test("hidden characters are named, with their place", () => {
  expect(findHidden({ subject: "a\u202eb", text: "pay", html: "p&#8203;ay" })).toEqual([
    "The subject has characters that cannot be seen: right-to-left override.",
    "The HTML has characters that cannot be seen: zero-width space.",
  ]);
});

test("layout and spelt-out links are no disagreement", () => {
  expect(
    findHidden({
      text: "Hi Ann 👋,\n\n* It’s **£1,850**.\n\n1. See the terms (https://example.com/t).",
      html: '<p>Hi Ann 👋,</p><ul><li>It\'s <b>&pound;1,850</b></ul><ol><li>See <a href="https://example.com/t">the terms</a></ol>',
    }),
  ).toEqual([]);
});

test.each([
  ["We agree.", "We do not agree."],
  ["We do not agree.", "We agree."],
  ["£18.50", "£1850"],
  ["£18", "€18"],
  ["Ann pays Bob", "Bob pays Ann"],
  ["", "Anything"],
  ["https://a.example", "https://b.example"],
])("%j disagrees with %j", (text, html) => expect(findHidden({ text, html })).toEqual([DISAGREES]));

test.each([
  '<p style="DISPLAY: none !important"><b>x</b></p>',
  "<p hidden>x</p>",
  '<p style="font-size:1px">x</p>',
  '<font color="#FFF">x</font>',
  '<div style="background:#000"><p style="color:rgb(1,1,1)">x</p></div>',
  '<p style="position:absolute;left:-9999px">x</p>',
  "<style>.a{opacity:0}</style>",
])("%s hides text", (part) => {
  expect(findHidden({ text: "Hi", html: `Hi${part}` })).toEqual(["The HTML hides some of its text."]);
});

test("pale text on a dark ground is visible", () => {
  expect(findHidden({ text: "Hi", html: '<p style="background:navy;color:white">Hi</p>' })).toEqual([]);
});

const link = (label: string, href: string) => {
  const html = `<a href="${href}">${label}</a>`;
  return findHidden({ text: htmlToText(html), html });
};

test.each([
  ["bank.example", "https://evil.example", "evil.example"],
  ["Go to https://www.bank.example/login.", "https://bank.example.evil.example", "bank.example.evil.example"],
  ["<b>bank</b>.example", "https://bank.example@evil.example", "evil.example"],
  ["bank.example", "https://mybank.example", "mybank.example"],
  ["help@bank.example", "mailto:help@evil.example", "evil.example"],
])("%s must not lead to %s", (label, href, reached) => {
  expect(link(label, href)).toEqual([`A link labelled bank.example goes to ${reached}.`]);
});

test.each([
  ["Our terms, e.g. v1.2", "https://a.example"],
  ["report.pdf", "https://a.example/1"],
  ["www.Bank.example", "https://pay.bank.example/x"],
  ["münchen.example", "https://münchen.example"],
])("%s may lead to %s", (label, href) => expect(link(label, href)).toEqual([]));

test("chat links are checked too", () => {
  const text = "[bank.example](https://a.example) <https://b.example|bank.example>";
  expect(findHidden({ text })).toEqual([
    "A link labelled bank.example goes to a.example.",
    "A link labelled bank.example goes to b.example.",
  ]);
});

test("HTML too deep to check is a finding", () => {
  expect(findHidden({ text: "a", html: `${"<b>".repeat(300)}a` })).toEqual([
    "The HTML is nested too deeply to check.",
  ]);
});
