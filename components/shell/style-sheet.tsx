"use client";

import type { ReactNode } from "react";
import css from "@/app/globals.css";

/**
 * The styles are part of the page, since fetching them would hold back a slow phone's first paint. Next's own
 * `inlineCss` would also put them in the page's data twice, which is most of the work of serving a small page.
 */
export function StyleSheet(): ReactNode {
  return (
    // React never looks at a style of the same name again, so an edit in development needs a new one.
    <style href={`styles-${css.length}`} precedence="default">
      {css}
    </style>
  );
}
