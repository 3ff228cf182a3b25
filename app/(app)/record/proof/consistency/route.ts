import { proveConsistency } from "@/lib/domain/ledger/prove";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export async function GET(request: Request): Promise<Response> {
  const { app } = await requireViewer("owner", "auditor");
  const proof = await proveConsistency(app, Number(new URL(request.url).searchParams.get("from")));
  if (!proof.ok) return new Response(proof.message, { status: 400 });
  return Response.json(proof.value, { headers: { "Cache-Control": "no-store" } });
}
