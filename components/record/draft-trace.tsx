import Link from "next/link";
import type { ReactNode } from "react";
import { Grounds } from "@/components/inbox/sheet/grounds";
import { MarkedText } from "@/components/inbox/sheet/marked-text";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/card";
import { Hash } from "@/components/ui/code";
import { Fact, Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import type { Role } from "@/lib/contract/person";
import { inWords } from "@/lib/contract/text";
import type { Trace } from "@/lib/domain/ledger/read-trace";
import { runPath } from "@/lib/domain/runs/run";
import { DraftTimeline } from "./draft-timeline";
import { ExactText } from "./exact-text";

type Props = { trace: Trace; seenBy: Role; level?: 2 | 3 };

/** The four things that settle a dispute, then the history. */
export function DraftTrace({ trace, seenBy, level }: Props): ReactNode {
  const { draft, content, proof } = trace;
  return (
    <>
      {proof.faults.length > 0 && (
        <Notice tone="danger" title="This does not match the signed Record">
          {proof.faults.slice(0, 5).map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </Notice>
      )}
      <Section
        level={level}
        title="The exact text"
        description={`Revision ${draft.revision}, from the bytes that were hashed.`}
      >
        {content ? (
          <ExactText payload={content.payload} />
        ) : (
          <p className="text-muted">It has been erased.</p>
        )}
      </Section>
      <Section level={level} title="Who approved it">
        <Approvers trace={trace} />
        <AtTheTime trace={trace} seenBy={seenBy} />
      </Section>
      {content && (
        <Section level={level} title="Where its figures came from">
          <Figures content={content} />
          <Grounds context={content.context} />
        </Section>
      )}
      <Section level={level} title="Proof">
        {proof.faults.length === 0 && (
          <Notice tone="success">
            {content ? "The text has the hash that the Record names, and its" : "Its"}{" "}
            {proof.checked === 1 ? "entry is" : `${proof.checked} entries are`} under the signed checkpoint
            below. To check for yourself, open an entry and download its proof.
          </Notice>
        )}
        <Facts>
          <Fact label="Payload hash">
            <Hash value={draft.payloadHash} />
          </Fact>
          <Fact label="Checkpoint">
            <Hash value={proof.checkpoint} className="whitespace-pre-wrap" />
          </Fact>
        </Facts>
      </Section>
      <Section level={level} title="History">
        <DraftTimeline draft={draft} />
      </Section>
    </>
  );
}

function Approvers({ trace: { approvals, draft } }: { trace: Trace }): ReactNode {
  if (approvals.length === 0) {
    return (
      <p>
        {draft.clearedBy === "register"
          ? "Nobody. The Register let it go without a person."
          : "No approval of this revision stands."}
      </p>
    );
  }
  return approvals.map(({ index, at, name, words, scopes, own }) => (
    <div key={index} className="grid grid-cols-1 gap-1">
      <p>
        <bdi className="font-medium">{name}</bdi>
        {scopes.length > 0 && `, for ${inWords(scopes)}`}, on <Time value={at} format="exact" />{" "}
        {own && <Badge tone="warning">Their own request or edit</Badge>}
      </p>
      {words && (
        <blockquote className="border-s-2 border-line-strong ps-3">
          <MarkedText text={words} />
        </blockquote>
      )}
    </div>
  ));
}

function AtTheTime({ trace: { moment, draft, content }, seenBy }: Props): ReactNode {
  const whole = seenBy !== "director";
  const links = [
    moment && [`/register/versions/${moment.register}`, `Version ${moment.register} of the Register`],
    whole && moment && [`/directory/at/${moment.index}`, `The Directory at entry ${moment.index}`],
    whole && draft.runId && [runPath(draft.agentId, draft.runId), "The agent's run"],
  ].filter((link) => Array.isArray(link));
  return (
    <p className="flex flex-wrap gap-x-4 text-sm/6 text-muted">
      As things stood:
      {links.map(([href = "", label]) => (
        <Link key={href} href={href} prefetch={false} className="link">
          {label}
        </Link>
      ))}
      {content?.context.promptVersion && (
        <bdi>Prompt {content.context.promptVersion}, by the agent's word</bdi>
      )}
    </p>
  );
}

const MOST_FIGURES = 200;

function Figures({ content: { reading, context } }: { content: NonNullable<Trace["content"]> }): ReactNode {
  const figures = [...new Map(reading.figures.map((figure) => [figure.text, figure])).values()];
  if (figures.length === 0)
    return <p className="text-muted">No price, percentage or date was found in it.</p>;
  return (
    <Facts>
      {figures.slice(0, MOST_FIGURES).map(({ text, supportedBy }) => (
        <Fact key={text} label={<bdi className="font-medium text-ink">{text}</bdi>}>
          {supportedBy === null ? (
            <Badge tone="warning">No verified source</Badge>
          ) : (
            <bdi>
              {context.evidence[supportedBy]?.source}, evidence {supportedBy + 1} below
            </bdi>
          )}
        </Fact>
      ))}
      {figures.length > MOST_FIGURES && <Fact label="Not listed">{figures.length - MOST_FIGURES} more</Fact>}
    </Facts>
  );
}
