import { isPicture, readDownload } from "@/lib/domain/inbox/read-download";
import { answerViewer } from "@/lib/surfaces/web/answer-viewer";

type Context = { params: Promise<{ id: string; revision: string; part: string }> };

/** An agent chose the name, the type and the bytes, so a browser may save them but never run them. */
export function GET(_request: Request, { params }: Context): Promise<Response> {
  return answerViewer(async ({ app, viewer }) => {
    const file = await readDownload(app, viewer, await params);
    if (!file) return undefined;
    const name = encodeURIComponent(file.name.replace(/[^\p{L}\p{N} ._-]|\p{DI}/gu, "_"));
    return new Response(new Uint8Array(file.content), {
      headers: {
        "content-type": isPicture(file.type) ? file.type : "application/octet-stream",
        "content-disposition": `attachment; filename*=UTF-8''${name}`,
        "cache-control": "no-store",
      },
    });
  });
}
