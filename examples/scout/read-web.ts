import { DomUtils, parseDocument, parseFeed } from "htmlparser2";

export type Lead = { title: string; url: string; summary: string };
export type Page = { url: string; text: string };

const MOST_BYTES = 2_000_000;
const MOST_REDIRECTS = 3;
const MOST_LINKS = 2;
const LONGEST_TEXT = 8000;

/** Whether an address is on an approved site, at or below the approved path. */
export function isApproved(url: string, approved: string[]): boolean {
  const given = URL.parse(url);
  return approved
    .map((source) => new URL(source))
    .some(
      ({ origin, pathname }) =>
        given?.origin === origin && `${given.pathname}/`.startsWith(pathname.replace(/\/?$/, "/")),
    );
}

/** The items of an RSS or Atom feed. */
export async function readFeed(url: string, approved: string[]): Promise<Lead[]> {
  const found = await download(url, [url, ...approved]);
  const feed = found && parseFeed(found.text);
  if (!feed) throw new Error(`${url} is not an RSS or Atom feed.`);
  return feed.items.flatMap(({ title, link, description = "" }) => {
    const address = link && withoutTracking(link, found.url);
    return title && address ? { title, url: address, summary: readHtml(description, address).text } : [];
  });
}

/** A lead's own page and the first few that it links to, as far as they are approved. */
export async function readPages(url: string, approved: string[]): Promise<Page[]> {
  const first = await download(url, approved);
  if (!first) return [];
  const { text, links } = readHtml(first.text, first.url);
  const pages = [{ url: first.url, text }];
  for (const link of links
    .filter((one) => one !== first.url && isApproved(one, approved))
    .slice(0, MOST_LINKS)) {
    const next = await download(link, approved);
    if (next) pages.push({ url: next.url, text: readHtml(next.text, next.url).text });
  }
  return pages;
}

/** Nothing if the address, or any that it redirects to, is not approved or not there. */
async function download(url: string, approved: string[], redirects = 0): Promise<Page | undefined> {
  if (!isApproved(url, approved) || redirects > MOST_REDIRECTS) return undefined;
  const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(15_000) });
  if (!response.ok) {
    await response.body?.cancel();
    if (response.status >= 500) throw new Error(`${url} answered ${response.status}.`);
    const location = response.headers.get("location");
    return location ? download(new URL(location, url).href, approved, redirects + 1) : undefined;
  }
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) =>
      (size += chunk.length) > MOST_BYTES ? stream.terminate() : stream.enqueue(chunk),
  });
  return { url, text: await new Response(response.body?.pipeThrough(limit)).text() };
}

function readHtml(html: string, base: string): { text: string; links: string[] } {
  // The space keeps the words of neighbouring elements apart.
  const page = parseDocument(html.replaceAll("<", " <"));
  const hrefs = DomUtils.getElementsByTagName("a", page).flatMap(({ attribs }) => attribs.href ?? []);
  const contacts = hrefs.filter((href) => href.startsWith("mailto:")).map((href) => href.split("?")[0]);
  return {
    text: [
      DomUtils.innerText(page.children).replace(/\s+/g, " ").slice(0, LONGEST_TEXT),
      ...contacts.slice(0, 5),
    ]
      .join(" ")
      .trim(),
    links: [...new Set(hrefs.flatMap((href) => withoutTracking(href, base) ?? []))],
  };
}

function withoutTracking(link: string, base: string): string | undefined {
  const url = URL.parse(link, base);
  if (!url) return undefined;
  url.hash = "";
  for (const name of Array.from(url.searchParams.keys()))
    if (name.startsWith("utm_")) url.searchParams.delete(name);
  return url.href;
}
