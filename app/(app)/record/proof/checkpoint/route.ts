import { readCheckpoint } from "@/lib/domain/ledger/prove";
import { download } from "@/lib/surfaces/web/download";
import { requireViewer } from "@/lib/surfaces/web/viewer";

/** Today's checkpoint or, with `?file=key`, the key that checks it. */
export async function GET(request: Request): Promise<Response> {
  const { app } = await requireViewer("owner", "auditor");
  if (new URL(request.url).searchParams.get("file") === "key") {
    return download(`${app.signer.verifierKey}\n`, "verifier.key");
  }
  const { size, checkpoint } = await readCheckpoint(app.db);
  return download(checkpoint, `checkpoint-${size}.txt`);
}
