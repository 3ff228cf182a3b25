import fc from "fast-check";
import { expect, test } from "vitest";
import { htmlToText, linksIn, sanitiseHtml } from "./html";
import { readHtml } from "./read-html";

test("ordinary formatting is kept", () => {
  const html =
    '<h2>Rates</h2><p dir="rtl" style="color:#333;font-size:14px;text-align:center"><b>A</b> &amp; <a href="https://example.com/?a=1&amp;b=2">B</a><br /></p><table><tr><td colspan="2" style="border:1px solid #ccc;padding:4px 8px">1</td></tr></table>';
  expect(sanitiseHtml(html)).toBe(html);
});

test.each([
  ["<script>alert(1)</script><style>p{display:none}</style>a", "a"],
  ['<p onclick="x()" hidden class="c">a</p>', "<p>a</p>"],
  ['<form action="https://example.com"><input name="p">a</form>', "a"],
  ['<img src="https://example.com/p.gif"><link href="https://example.com/s.css">a', "a"],
  ['<a href="javascript:x()">a</a><a href="//example.com">b</a>', "<a>a</a><a>b</a>"],
  ['<p style="display:none;color:#fff;font-size:1px;background:url(https://example.com)">a</p>', "<p>a</p>"],
  ['<p style="color:#000;background-color:#000;margin-left:-999px">a</p>', '<p style="color:#000">a</p>'],
])("%s is made safe", (html, safe) => expect(sanitiseHtml(html)).toBe(safe));

test("sanitising is idempotent, and leaves nothing active or hidden", () => {
  const pieces = fc.constantFrom(
    ..."<p>|</p>|<div>|</div>|<form>|<li>|<td>|<tr>|<table>|<font color=white>|<svg>|<script>|</script>|<textarea>|<option>|<xmp>|<!--|-->|<|>|&|&lt;|a| |</br>|<h1>|<a href='https://a.example'>|</a>|<b style='opacity:0;color:red'>|<img src=x onerror=y>".split(
      "|",
    ),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 25, size: "max" }), (parts) => {
      const safe = sanitiseHtml(parts.join(""));
      expect(sanitiseHtml(safe)).toBe(safe);
      expect(safe).not.toMatch(/<(?:script|form|img|svg|font)/);
      expect(readHtml(safe).hidesText).toBe(false);
    }),
    { seed: 5, numRuns: 1000 },
  );
});

test("the text has the reader's layout", () => {
  const html =
    "<title>x</title><p>Fish &amp;\n <b>chi</b>ps &amp;lt; &pound;5<br>now</p><ol start=2><li><p>a</p><li>b</ol><table><tr><td>c<td>d<tr><td>e</table><pre>f\n  g</pre><p hidden>h</p>";
  expect(htmlToText(html)).toBe("Fish & chips &lt; £5\nnow\n\n2. a\n\n3. b\n\nc\td\ne\n\nf\n  g");
});

test("links carry their visible label and decoded target", () => {
  expect(linksIn('<a href="https://a.example/?x&amp;y"> <b>Pay</b> now</a><a name="top">no</a>')).toEqual([
    { label: "Pay now", href: "https://a.example/?x&y" },
  ]);
});

test.each(["<b>", "<b><svg></b>"])("500 KB of %s keeps its words", (tag) => {
  const html = `${tag.repeat(500_000 / tag.length)}hello`;
  expect([sanitiseHtml(html).trim(), htmlToText(html)]).toEqual(["hello", "hello"]);
});
