import { countAttention } from "@/lib/domain/dispatch/list-attention";
import { answerViewer } from "@/lib/surfaces/web/answer-viewer";

export function GET(): Promise<Response> {
  return answerViewer(async ({ app, viewer }) => ({ count: await countAttention(app, viewer) }));
}
