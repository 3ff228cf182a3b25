import { exportRoster } from "@/lib/domain/directory/roster/export-roster";
import { CSV_TYPE } from "@/lib/platform/csv";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export async function GET(): Promise<Response> {
  const { app, read } = await requireViewer("owner", "auditor");
  return new Response(await exportRoster(app.db), {
    headers: {
      "Content-Type": CSV_TYPE,
      "Content-Disposition": `attachment; filename="directory-${read.now.toISOString().slice(0, 10)}.csv"`,
      "Cache-Control": "no-store",
    },
  });
}
