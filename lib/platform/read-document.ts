import { failure, type Outcome } from "@/lib/contract/outcome";

const MOST_PAGES = 500;

/** The text of a PDF, or of a txt, Markdown or CSV file in UTF-8. */
export async function readDocument(file: File): Promise<Outcome<string>> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (/\.pdf$/i.test(file.name)) return readPdf(bytes);
  if (!/\.(txt|md|markdown|csv)$/i.test(file.name)) {
    return failure("invalid", "Choose a txt, Markdown, CSV or PDF file.");
  }
  try {
    return { ok: true, value: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    return failure("invalid", "The file is not in UTF-8. Save it as UTF-8, or paste its text.");
  }
}

async function readPdf(bytes: Uint8Array): Promise<Outcome<string>> {
  // It is large, and nothing else needs it.
  const { extractText, getDocumentProxy } = await import("unpdf");
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch(() => undefined);
  if (!pdf) return failure("invalid", "The PDF cannot be opened. It may be damaged, or have a password.");
  try {
    if (pdf.numPages > MOST_PAGES) return failure("too_large", `The limit is ${MOST_PAGES} pages.`);
    // A glyph that the font does not name comes out as a NUL.
    const text = (await extractText(pdf)).text.join("\n\n").replaceAll("\0", "\ufffd");
    return text.trim()
      ? { ok: true, value: text }
      : failure("invalid", "The PDF has no text. A scan cannot be read.");
  } catch {
    return failure("invalid", "The PDF's text cannot be read. It may be damaged.");
  } finally {
    await pdf.loadingTask.destroy();
  }
}
