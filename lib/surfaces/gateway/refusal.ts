import { type Failure, FAILURES, problemOf } from "@/lib/contract/outcome";

/**
 * A problem document that also has the `error` which OpenAI's and Anthropic's clients read. Both obey
 * `x-should-retry`, and would otherwise repeat a 409.
 */
export function refusal(why: Failure, status: number = FAILURES[why.code].status): Response {
  const { code, message } = why;
  const passing = code === "rate_limited" || code === "unavailable";
  const headers = new Headers({
    "content-type": "application/problem+json",
    "x-should-retry": String(passing),
  });
  if (status === 401) headers.set("www-authenticate", "Bearer");
  if (passing) headers.set("retry-after", "1");

  const error = { type: code, code, message: `Countersign: ${message}` };
  return new Response(JSON.stringify({ ...problemOf(why), status, error }), { status, headers });
}
