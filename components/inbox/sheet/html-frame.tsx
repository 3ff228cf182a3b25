"use client";

import { type ReactNode, useEffect, useRef } from "react";

const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Formatted version</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>html{background:#fff;color:#171a24;font:15px/1.6 system-ui,sans-serif;overflow-wrap:anywhere}
body{margin:0;padding:4px 16px}a{pointer-events:none}pre{white-space:pre-wrap}</style><base target="_blank">`;

/** An agent's HTML, unable to run, load or open anything, and as tall as it needs so that none is cut off. */
export function HtmlFrame({ html }: { html: string }): ReactNode {
  const ref = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    const frame = ref.current!;
    function fit(): void {
      const page = frame.contentDocument?.documentElement;
      if (page) frame.style.height = `${Math.max(page.offsetHeight, page.scrollHeight)}px`;
    }
    const resizing = new ResizeObserver(fit);
    resizing.observe(frame.parentElement!);
    frame.addEventListener("load", fit);
    return () => {
      resizing.disconnect();
      frame.removeEventListener("load", fit);
    };
  }, []);
  // Sharing the origin lets this page measure it. With no script allowed, the frame can make no use of that.
  return (
    <iframe
      ref={ref}
      title="Formatted version"
      sandbox="allow-same-origin"
      srcDoc={HEAD + html}
      className="h-16 w-full rounded-lg ring ring-line"
    />
  );
}
