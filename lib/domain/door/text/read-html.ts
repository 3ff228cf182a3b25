import { isUnseen, type Look, lookInside, PLAIN_LOOK, sheetCanHide } from "./html-styles";
import { flatten, parseHtml } from "./parse-html";

export type Link = { label: string; href: string };

/** What a reader of the HTML sees, and whether there is more than that. */
export type HtmlReading = { text: string; links: Link[]; hidesText: boolean; tooDeep: boolean };

type Element = {
  name: string;
  look: Look;
  unread: boolean;
  preformatted: boolean;
  link?: Link;
  items: number;
};

export const UNREAD_TAGS = ["script", "style", "title", "template", "textarea", "select", "iframe", "object"];
const PARAGRAPH = /^(?:p|h[1-6]|blockquote|pre|table|ul|ol|dl|hr)$/;
const LINE = /^(?:div|li|tr|dt|dd|caption|section|article|header|footer|address|center)$/;
const ROOT: Element = { name: "", look: PLAIN_LOOK, unread: false, preformatted: false, items: 0 };

function unescape(text: string): string {
  return text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
}

export function readHtml(html: string): HtmlReading {
  const open: Element[] = [];
  const links: Link[] = [];
  let text = "";
  let hidesText = false;
  // Breaks, spaces and list markers wait for the next visible text, so that none leads, trails or piles up.
  let breaks = 0;
  let space = "";
  let marker = "";

  function write(words: string): void {
    if (text) text += breaks ? "\n".repeat(Math.min(breaks, 2)) : space;
    text += marker + words;
    [breaks, space, marker] = [0, "", ""];
  }

  function breakAround(name: string): void {
    breaks = Math.max(breaks, PARAGRAPH.test(name) ? 2 : LINE.test(name) ? 1 : 0);
  }

  function onOpenTag(name: string, attributes: Record<string, string>): void {
    const parent = open.at(-1) ?? ROOT;
    const link = name === "a" && attributes.href ? { label: "", href: attributes.href } : undefined;
    if (link) links.push(link);
    const look = lookInside(parent.look, attributes);
    const unread = parent.unread || UNREAD_TAGS.includes(name);
    const preformatted = parent.preformatted || name === "pre";
    const items = (Number(attributes.start) || 1) - 1;
    open.push({ name, look, unread, preformatted, link: link ?? parent.link, items });

    breakAround(name);
    if (name === "br") breaks++;
    if (name === "td" || name === "th") space = "\t";
    if (name === "li" && !unread && !isUnseen(look))
      marker = parent.name === "ol" ? `${++parent.items}. ` : "- ";
  }

  function onText(escaped: string): string {
    const { name, look, unread, preformatted, link } = open.at(-1) ?? ROOT;
    const raw = unescape(escaped);
    if (unread) hidesText ||= name === "style" && sheetCanHide(raw);
    else if (isUnseen(look)) hidesText ||= /\S/.test(raw);
    else {
      const spaced = preformatted ? raw : raw.replace(/[ \t\r\n\u00a0]+/g, " ");
      if (link) link.label += spaced;
      const words = preformatted ? spaced : spaced.replace(/^ | $/g, "");
      if (!preformatted && spaced.startsWith(" ")) space ||= " ";
      if (words) write(words);
      if (!preformatted && spaced.endsWith(" ")) space ||= " ";
    }
    return "";
  }

  const parsed = parseHtml(html, {
    allowedTags: [],
    allowedAttributes: {},
    nonTextTags: [],
    onOpenTag,
    onCloseTag: () => breakAround(open.pop()?.name ?? ""),
    textFilter: onText,
  });
  if (parsed === undefined) return { ...readHtml(flatten(html)), tooDeep: true };
  return {
    text,
    links: links.map(({ label, href }) => ({ label: label.trim(), href })),
    hidesText,
    tooDeep: false,
  };
}
