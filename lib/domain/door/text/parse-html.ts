import sanitize from "sanitize-html";

/** Far beyond any real mail. The parser's work on each tag grows with the depth. */
const DEEPEST_NESTING = 200;
/** The parser keeps a second stack for these, which unbalanced tags never unwind. */
const FOREIGN = /^(?:svg|math|m[ions]|mtext|annotation-xml|foreignobject|desc|title)$/;

class TooDeep extends Error {}

/** Runs sanitize-html in linear time, or gives `undefined` for HTML nested too deeply for that. */
export function parseHtml(html: string, options: sanitize.IOptions): string | undefined {
  let depth = 0;
  let foreign = 0;
  try {
    return sanitize(html, {
      ...options,
      onOpenTag(name, attributes) {
        if (FOREIGN.test(name)) foreign++;
        if (++depth > DEEPEST_NESTING || foreign > DEEPEST_NESTING) throw new TooDeep();
        options.onOpenTag?.(name, attributes);
      },
      onCloseTag(name, isImplied) {
        depth--;
        options.onCloseTag?.(name, isImplied);
      },
    });
  } catch (error) {
    if (error instanceof TooDeep) return undefined;
    throw error;
  }
}

/** The same words with no tags at all, for HTML that `parseHtml` declines. */
export function flatten(html: string): string {
  return html.replace(/<[^<>]*>/g, " ").replaceAll("<", "&lt;");
}
