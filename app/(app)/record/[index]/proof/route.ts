import { notFound } from "next/navigation";
import { proveEntries } from "@/lib/domain/ledger/prove";
import { findVisible } from "@/lib/domain/ledger/tell-visible";
import { download } from "@/lib/surfaces/web/download";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

/** An entry's inclusion proof or, with `?file=leaf`, the bytes that it proves. */
export async function GET(
  request: Request,
  { params }: { params: Promise<{ index: string }> },
): Promise<Response> {
  const { app, viewer } = await requireAnyViewer();
  const entry = (await findVisible(app, viewer, (await params).index)) ?? notFound();
  const name = `entry-${entry.leaf.index}`;
  if (new URL(request.url).searchParams.get("file") === "leaf") {
    return download(Buffer.from(entry.bytes.leaf), `${name}.json`, "application/json");
  }
  const [proof] = (await proveEntries(app, [entry])).proofs;
  return proof?.file
    ? download(proof.file, `${name}.tlog-proof`)
    : new Response(proof?.fault, { status: 500 });
}
