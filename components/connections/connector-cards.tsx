import { Cable } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Card, Section } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Fact, Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { inWords } from "@/lib/contract/text";
import type { ConnectorList, ListedConnector } from "@/lib/domain/connectors/list-connectors";
import { dropConnector } from "@/lib/surfaces/web/actions/connectors";
import { TestPanel } from "./test-panel";
import { AddWebhook, ChangeWebhook, ReplaceSecret } from "./webhook-dialog";

export function ConnectorCards({
  connectors,
  missing,
  editable,
}: ConnectorList & { editable: boolean }): ReactNode {
  return (
    <Section
      title="Connectors"
      description="Through a connector, Countersign makes a payment or changes a record itself, once, and keeps the receipt."
      actions={editable && <AddWebhook />}
    >
      <div className="flex flex-col gap-4">
        {missing.map(({ name, uses }) => (
          <Notice
            key={name}
            tone="warning"
            title={`${name} has not been set up`}
            action={editable && <AddWebhook name={name} />}
          >
            The Register has it carry out {inWords(uses)}, which cannot leave until it is.
          </Notice>
        ))}
        {connectors.length === 0 && (
          <div className="rounded-xl border">
            <EmptyState icon={<Cable />} title="No connectors yet">
              Until there is one, an agent carries out what you approve with its own credentials, and you have
              only its word for what happened.
            </EmptyState>
          </div>
        )}
        <div className="grid items-start gap-4 empty:hidden xl:grid-cols-2">
          {connectors.map((connector) => (
            <ConnectorCard key={connector.id} connector={connector} editable={editable} />
          ))}
        </div>
      </div>
    </Section>
  );
}

function afterALostAnswer({ looksUp, deduplicates }: ListedConnector): string {
  if (looksUp) return "Countersign asks it what happened";
  return deduplicates ? "Countersign sends again with the same key" : "The draft is parked for a person";
}

function ConnectorCard({
  connector,
  editable,
}: {
  connector: ListedConnector;
  editable: boolean;
}): ReactNode {
  const { id, name, kind, host, uses, allowPrivate, switchedOff } = connector;
  return (
    <Card title={name} level={3}>
      {switchedOff && (
        <Notice tone="danger" title="Switched off">
          It asked not to be called again. A test that passes switches it back on.
        </Notice>
      )}
      <Facts>
        <Fact label="Reaches">
          {host}
          {allowPrivate && <span className="text-muted"> (may be a private address)</span>}
        </Fact>
        <Fact label="Carries out">
          {uses.length > 0 ? (
            inWords(uses)
          ) : (
            <>
              Nothing yet. Choose it in the{" "}
              <Link href="/register" className="link">
                Register
              </Link>
              .
            </>
          )}
        </Fact>
        <Fact label="If an answer is lost">{afterALostAnswer(connector)}</Fact>
      </Facts>
      {editable && (
        <TestPanel name={name}>
          {kind === "webhook" && <ChangeWebhook connector={connector} />}
          {kind === "webhook" && <ReplaceSecret connector={connector} />}
          <ActionButton
            size="sm"
            variant="ghost"
            action={dropConnector}
            input={{ id }}
            success="Connector removed"
            confirm={{
              title: `Remove ${name}?`,
              description: "Its address and secret are deleted.",
              danger: true,
            }}
          >
            Remove
          </ActionButton>
        </TestPanel>
      )}
    </Card>
  );
}
