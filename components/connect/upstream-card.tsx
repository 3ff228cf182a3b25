import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Menu } from "@/components/ui/menu";
import { Time } from "@/components/ui/time";
import { EFFECT_WORDS, optionFor } from "@/lib/contract/register-words";
import type { ListedUpstream } from "@/lib/domain/upstreams/list-upstreams";
import { checkUpstream, dropUpstream } from "@/lib/surfaces/web/actions/upstreams";
import { ToolEffectDialog } from "./tool-effect-dialog";
import { UpstreamDialog } from "./upstream-dialog";

const TONES = { read: "success", internal: "accent", external: "warning" } as const;

type Props = { upstream: ListedUpstream; version: number; editable: boolean };

export function UpstreamCard({ upstream: { tools, ...upstream }, version, editable }: Props): ReactNode {
  const { name, host } = upstream;
  const removal = {
    title: `Remove ${name}?`,
    description: "Its token is deleted, and its tools leave the Register.",
    danger: true,
  };
  const actions = (
    <Menu label={`More for ${name}`}>
      <ActionButton variant="menu" action={checkUpstream} input={{ name }} success="Its tools are up to date">
        Check its tools now
      </ActionButton>
      <UpstreamDialog upstream={upstream} />
      <hr />
      <ActionButton
        variant="menu"
        action={dropUpstream}
        input={{ name }}
        success="MCP server removed"
        confirm={removal}
      >
        Remove
      </ActionButton>
    </Menu>
  );
  return (
    <Card
      title={name}
      level={3}
      description={tools.length > 0 ? host : `${host} offers no tools.`}
      actions={editable && actions}
      flush
    >
      <ul className="divide-y">
        {tools.map((tool) => (
          <li key={tool.id} className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
            <div className="min-w-0 flex-1 basis-64 wrap-anywhere">
              <p className="font-medium">{tool.name}</p>
              {tool.says && <p className="text-sm text-muted">It says: “{tool.says}”</p>}
              {tool.changedAt && (
                <p className="text-sm text-warning">
                  Its server changed it <Time value={tool.changedAt} format="relative" />.
                </p>
              )}
            </div>
            <Badge tone={tool.action && TONES[tool.action.effect]}>
              {tool.action ? optionFor(EFFECT_WORDS, tool.action.effect).label : "Not offered"}
            </Badge>
            {editable && <ToolEffectDialog tool={tool} connector={name} version={version} />}
          </li>
        ))}
      </ul>
    </Card>
  );
}
