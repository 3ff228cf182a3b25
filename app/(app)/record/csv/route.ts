import { entriesCsv } from "@/lib/domain/ledger/entries-csv";
import { parseFilter } from "@/lib/domain/ledger/filter";
import { findEntries } from "@/lib/domain/ledger/list-entries";
import { CSV_TYPE } from "@/lib/platform/csv";
import { download, streamOf } from "@/lib/surfaces/web/download";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

const AT_ONCE = 200;

export async function GET(request: Request): Promise<Response> {
  const { app, viewer, read } = await requireAnyViewer();
  const filter = parseFilter(Object.fromEntries(new URL(request.url).searchParams));
  const results = filter.ok ? await findEntries(app, viewer, filter.value, AT_ONCE) : filter;
  if (!results.ok) return new Response(results.message, { status: 400 });
  const body = streamOf(entriesCsv(app, results.value));
  return download(body, `record-${read.now.toISOString().slice(0, 10)}.csv`, CSV_TYPE);
}
