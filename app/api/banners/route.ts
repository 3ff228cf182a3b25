import { bannersDigest, readBanners } from "@/lib/domain/alarms/read-banners";
import { answerViewer } from "@/lib/surfaces/web/answer-viewer";

export function GET(): Promise<Response> {
  return answerViewer(async ({ app, read, viewer }) => ({
    digest: bannersDigest(await readBanners(app, read, viewer.role)),
  }));
}
