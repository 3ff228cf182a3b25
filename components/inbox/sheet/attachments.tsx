import { Download, Paperclip } from "lucide-react";
import Image from "next/image";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import type { AttachmentDigest } from "@/lib/contract/payload";
import { downloadPath, isPicture } from "@/lib/domain/inbox/read-download";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { MarkedText } from "./marked-text";

function sizeInWords(bytes: number): string {
  if (bytes < 1000) return `${bytes} bytes`;
  return bytes < 1e6 ? `${Math.round(bytes / 1000)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function Attachments({ sheet, files }: { sheet: Sheet; files: AttachmentDigest[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-2">
      {files.map(({ name, type, size, sha256 }, i) => {
        const path = downloadPath(sheet.draft, i);
        // The same file can be attached many times, and its words are shown once.
        const words = files.findIndex((file) => file.sha256 === sha256) === i && sheet.previews.get(sha256);
        return (
          <li key={i} className="rounded-lg border py-1.5 ps-3 pe-1.5">
            <div className="flex items-center gap-2.5 text-sm">
              <Paperclip className="text-muted" />
              <p className="min-w-0 flex-1">
                <span className="font-medium">
                  <MarkedText text={name} />
                </span>{" "}
                <span className="text-muted">
                  {sizeInWords(size)} · {type}
                </span>
              </p>
              <ButtonLink href={path} download variant="ghost" size="icon" icon={<Download />}>
                Download attachment {i + 1}
              </ButtonLink>
            </div>
            {words && (
              <Disclosure summary="Read it">
                <p className="pb-1.5 font-mono text-xs/5">
                  <MarkedText text={words} />
                </p>
              </Disclosure>
            )}
            {isPicture(type) && (
              <Image
                src={path}
                alt={`Attachment ${i + 1}`}
                width={0}
                height={0}
                className="my-1.5 size-auto max-h-96 max-w-full rounded-md"
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
