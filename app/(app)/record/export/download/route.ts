import { Readable } from "node:stream";
import { exportAsZip, noteDownload } from "@/lib/domain/export/export-as-zip";
import { act } from "@/lib/surfaces/web/act";
import { download } from "@/lib/surfaces/web/download";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export async function GET(): Promise<Response> {
  const { app, read } = await requireViewer("owner", "auditor");
  // A Record that is too damaged to take this entry is the one that most needs examining, so go on regardless.
  await act(noteDownload, {});
  const name = `countersign-${read.now.toISOString().slice(0, 10)}`;
  const body = Readable.toWeb(exportAsZip(app, name), { strategy: { highWaterMark: 16 } });
  return download(body as ReadableStream, `${name}.zip`, "application/zip");
}
