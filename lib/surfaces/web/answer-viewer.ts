import "server-only";
import { findViewer, type Viewing } from "./viewer";

/** For a route that the pages' own scripts read. An answer of nothing is a 404, and none may be cached. */
export async function answerViewer(
  answer: (viewing: Viewing) => Promise<object | undefined>,
): Promise<Response> {
  const headers = { "cache-control": "no-store" };
  const viewing = await findViewer();
  if (!viewing) return new Response("Sign in first.", { status: 401, headers });
  const value = await answer(viewing);
  if (!value)
    return new Response("There is no such thing, or it is not yours to see.", { status: 404, headers });
  return value instanceof Response ? value : Response.json(value, { headers });
}
