import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Fact, Facts } from "@/components/ui/facts";
import type { EmailPayload, MessagePayload } from "@/lib/contract/payload";
import { normaliseIdentity } from "@/lib/domain/directory/identity";
import { linksIn } from "@/lib/domain/door/text/html";
import { chatLinksIn, misleadingLink } from "@/lib/domain/door/text/misleading-links";
import type { Marker } from "@/lib/domain/inbox/mark-text";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { Attachments } from "./attachments";
import { HtmlFrame } from "./html-frame";
import { MarkedText } from "./marked-text";
import { Part } from "./part";

type LetterProps = { sheet: Sheet; payload: EmailPayload | MessagePayload; mark: Marker };

const INSET = "px-4 py-3 md:px-5";
const CHANNELS = { sms: "Text message", chat: "Chat" };

/** An e-mail or a message as its reader will get it, with what they will not see: blind copies and link targets. */
export function Letter({ sheet, payload, mark }: LetterProps): ReactNode {
  const email = payload.kind === "email" ? payload : undefined;
  const lists = { To: [payload.to].flat(), Cc: email?.cc, Bcc: email?.bcc };
  const links = [...chatLinksIn(payload.text), ...linksIn(email?.html ?? "")];
  return (
    <>
      <Facts className="grid-cols-[3.5rem_minmax(0,1fr)] gap-y-1 bg-sunken px-4 py-3 text-sm md:grid-cols-[3.5rem_minmax(0,1fr)] md:px-5">
        <Fact label="From">
          <bdi className="font-medium">{payload.from.name}</bdi>{" "}
          <span className="text-muted">{payload.from.address}</span>
        </Fact>
        {Object.entries(lists).map(
          ([label, addresses = []]) =>
            addresses.length > 0 && (
              <Fact key={label} label={label}>
                {addresses.map((address, i) => (
                  <Recipient key={i} sheet={sheet} address={address} />
                ))}
              </Fact>
            ),
        )}
        {payload.kind === "email" ? (
          <Fact label="Subject">
            <MarkedText text={payload.subject} mark={mark} />
          </Fact>
        ) : (
          <Fact label="By">{CHANNELS[payload.channel]}</Fact>
        )}
      </Facts>
      <p className="px-4 py-5 text-[0.9375rem]/6.5 md:px-5">
        <MarkedText text={payload.text} mark={mark} />
      </p>
      {email?.html && (
        <Part title="The formatted version, which most readers will see instead" className={INSET}>
          <HtmlFrame html={email.html} />
        </Part>
      )}
      {links.length > 0 && (
        <Part title="Where its links go" className={INSET}>
          <ul className="grid gap-2 text-sm">
            {links.map((link, i) => (
              <li key={i}>
                <MarkedText text={link.label} />{" "}
                {misleadingLink(link) && <Badge tone="danger">Goes somewhere else</Badge>}
                <span className="block font-mono text-xs/5 text-muted">
                  <MarkedText text={URL.canParse(link.href) ? new URL(link.href).href : link.href} />
                </span>
              </li>
            ))}
          </ul>
        </Part>
      )}
      {email?.attachments?.length ? (
        <Part title="Attachments" className={INSET}>
          <Attachments sheet={sheet} files={email.attachments} />
        </Part>
      ) : null}
    </>
  );
}

function Recipient({ sheet, address }: { sheet: Sheet; address: string }): ReactNode {
  const person = sheet.names.get(normaliseIdentity(address, sheet.door.company.country) ?? address);
  return (
    <p>
      {person && <bdi className="font-medium">{person.name} </bdi>}
      <span className={person ? "text-muted" : "font-medium"}>
        <MarkedText text={address} />
      </span>{" "}
      {person ? (
        <span className="text-muted">· {person.kind}</span>
      ) : (
        <Badge tone="warning">Not in the Directory</Badge>
      )}
    </p>
  );
}
