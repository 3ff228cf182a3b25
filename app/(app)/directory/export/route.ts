import { exportRoster } from "@/lib/domain/directory/roster/export-roster";
import { CSV_TYPE } from "@/lib/platform/csv";
import { download, streamOf } from "@/lib/surfaces/web/download";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export async function GET(): Promise<Response> {
  const { app, read } = await requireViewer("owner", "auditor");
  return download(
    streamOf(exportRoster(app.db)),
    `directory-${read.now.toISOString().slice(0, 10)}.csv`,
    CSV_TYPE,
  );
}
