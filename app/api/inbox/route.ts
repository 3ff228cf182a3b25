import { inboxQuery } from "@/lib/contract/inbox";
import { listInbox } from "@/lib/domain/inbox/list-inbox";
import { answerViewer } from "@/lib/surfaces/web/answer-viewer";

export function GET(request: Request): Promise<Response> {
  const query = inboxQuery.parse(Object.fromEntries(new URL(request.url).searchParams));
  return answerViewer(({ app, read, viewer }) => listInbox(app, read, viewer, query));
}
