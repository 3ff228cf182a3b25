import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Card } from "@/components/ui/card";
import { CopyButton } from "@/components/ui/copy-button";
import { Fact, Facts } from "@/components/ui/facts";
import { Menu } from "@/components/ui/menu";
import { dollars } from "@/lib/contract/budget";
import { PROVIDER_APIS } from "@/lib/contract/provider";
import type { ProviderView } from "@/lib/domain/budgets/providers/provider-changes";
import { dropPrice, dropProvider } from "@/lib/surfaces/web/actions/budgets";
import { PriceDialog } from "./price-dialog";
import { ProviderDialog } from "./provider-dialog";
import { describeAllowances } from "./wording";

type Props = { provider: ProviderView; appUrl: string; editable: boolean };

export function ProviderCard({ provider, appUrl, editable }: Props): ReactNode {
  const { id, name, prices } = provider;
  const address = `${appUrl}/gateway/${name}`;
  const removal = {
    title: `Remove ${name}?`,
    description: "Its key and your prices are deleted, and calls to it are refused.",
    danger: true,
  };
  const actions = (
    <>
      <PriceDialog id={id} />
      <Menu label={`More for ${name}`}>
        <ProviderDialog provider={provider} />
        <hr />
        <ActionButton
          variant="menu"
          action={dropProvider}
          input={{ id }}
          success="Provider removed"
          confirm={removal}
        >
          Remove
        </ActionButton>
      </Menu>
    </>
  );
  return (
    <Card
      title={name}
      level={3}
      description={`For ${PROVIDER_APIS[provider.api]}'s clients`}
      actions={editable && actions}
    >
      <Facts>
        <Fact label="Agents use">
          <span className="flex items-center gap-2">
            <code className="min-w-0 font-mono text-sm wrap-anywhere">{address}</code>
            <CopyButton value={address} size="icon" label={`Copy the address of ${name}`} />
          </span>
        </Fact>
        <Fact label="Calls go to">
          <span className="wrap-anywhere">{provider.baseUrl}</span>
        </Fact>
        <Fact label="Tools">{describeAllowances(provider.allows)}</Fact>
        <Fact label="Prices">
          <p>From the built-in price list{prices.length > 0 ? ". Yours, for a million tokens:" : "."}</p>
          {prices.map((price) => (
            <div key={price.model} className="flex items-center gap-2">
              <p className="min-w-0 wrap-anywhere">
                <span className="font-medium">{price.model}</span>: {dollars(price.input)} in,{" "}
                {dollars(price.output)} out
              </p>
              {editable && (
                <Menu label={`More for ${price.model}`}>
                  <PriceDialog id={id} price={price} />
                  <ActionButton
                    variant="menu"
                    action={dropPrice}
                    input={{ id, model: price.model }}
                    success="Price removed"
                  >
                    Remove
                  </ActionButton>
                </Menu>
              )}
            </div>
          ))}
        </Fact>
      </Facts>
    </Card>
  );
}
