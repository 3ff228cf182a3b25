import { PassThrough, Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { z } from "zod";
import { ZipFile } from "yazl";
import { log } from "@/lib/platform/log";
import type { Installation } from "../installation";
import { accept } from "../record/decision";
import { entry } from "../record/effects";
import { defineVerb } from "../record/verb";
import { exportFiles } from "./export-files";

/** Everything leaves in a download, so the Record says who took it. */
export const noteDownload = defineVerb({
  name: "download an export",
  input: z.strictObject({}),
  who: ["owner", "auditor"],
  facts: () => Promise.resolve(),
  decide: () => accept(null, [entry("record.exported", { facts: {} })]),
});

/** The export as one archive, made as fast as it is read. Destroying the stream frees its database connection. */
export function exportAsZip(app: Installation, folder: string): Readable {
  const zip = new ZipFile();
  const archive = zip.outputStream.pipe(new PassThrough());
  const abandoned = new AbortController();
  const { signal } = abandoned;
  archive.once("close", () => abandoned.abort());

  async function fill(): Promise<void> {
    for await (const { path, content } of exportFiles(app)) {
      const file = Readable.from(content, { objectMode: false });
      zip.addReadStream(file, `${folder}/${path}`, { compressionLevel: 1, mode: 0o100600 });
      await finished(file, { signal }).finally(() => file.destroy());
    }
    zip.end();
  }
  fill().catch((err: unknown) => {
    if (!signal.aborted) log.error({ err }, "An export failed");
    archive.destroy();
  });
  return archive;
}
