import { readStamp } from "@/lib/domain/inbox/read-stamp";
import { answerViewer } from "@/lib/surfaces/web/answer-viewer";

export function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return answerViewer(async ({ app, viewer }) => readStamp(app, viewer, (await params).id));
}
