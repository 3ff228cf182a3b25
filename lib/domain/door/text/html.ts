import type sanitize from "sanitize-html";
import { harmlessStyle } from "./html-styles";
import { flatten, parseHtml } from "./parse-html";
import { type Link, readHtml, UNREAD_TAGS } from "./read-html";

const TAGS =
  "p div span br hr h1 h2 h3 h4 h5 h6 blockquote pre code b strong i em u s del ins sub sup a ul ol li dl dt dd table caption thead tbody tfoot tr th td";
const ABSOLUTE = /^(?:https?:\/\/|mailto:|tel:)/i;
const MOST_PASSES = 4;

function tidyAttributes(tagName: string, { style, href, ...attribs }: sanitize.Attributes): sanitize.Tag {
  if (href && ABSOLUTE.test(href.trim())) attribs.href = href.trim();
  const harmless = style && harmlessStyle(style);
  if (harmless) attribs.style = harmless;
  return { tagName, attribs };
}

const OUTGOING: sanitize.IOptions = {
  allowedTags: TAGS.split(" "),
  allowedAttributes: {
    "*": ["style", "dir", "lang", "align"],
    a: ["href"],
    ol: ["start"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
  allowedSchemes: ["http", "https", "mailto", "tel"],
  nonTextTags: UNREAD_TAGS,
  parseStyleAttributes: false,
  transformTags: { "*": tidyAttributes },
};

/**
 * HTML that is safe to send: formatting, tables and links, with no scripts, forms, images or styles that can
 * hide text. HTML nested too deeply to parse keeps its words and loses its tags.
 */
export function sanitiseHtml(html: string): string {
  // Removing a tag can change how its neighbours nest, so repeat until the result reads back as itself.
  let current = html;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const next = parseHtml(current, OUTGOING);
    if (next === current) return next;
    if (next === undefined) break;
    current = next;
  }
  return sanitiseHtml(flatten(current));
}

/** The text that a reader of the HTML sees, with its paragraphs, lists and table rows on their own lines. */
export function htmlToText(html: string): string {
  return readHtml(html).text;
}

export function linksIn(html: string): Link[] {
  return readHtml(html).links;
}
