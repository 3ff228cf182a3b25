import { countWaiting } from "@/lib/domain/inbox/count-waiting";
import { answerViewer } from "@/lib/surfaces/web/answer-viewer";

export function GET(): Promise<Response> {
  return answerViewer(async ({ app, viewer }) => ({ count: await countWaiting(app, viewer) }));
}
