import Form from "next/form";
import type { ReactNode } from "react";
import { Who } from "@/components/ui/avatar";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field, Input, Select } from "@/components/ui/field";
import { bandWords } from "@/lib/contract/describe-grant";
import { currencyCode, formatMoney, positiveDecimal } from "@/lib/contract/money";
import { typedAmount } from "@/lib/contract/typed-amount";
import { countOf } from "@/lib/contract/wording";
import { type Approvers, whoCovers } from "@/lib/domain/directory/approvers";
import { CurrencyOptions } from "./currency-options";

const MOST_SHOWN = 30;

type Props = {
  approvers: Approvers;
  scopes: string[];
  companyCurrency: string;
  asked: { scope?: string; amount?: string; currency?: string };
};

export function WhoCanApprove({ approvers, scopes, companyCurrency, asked }: Props): ReactNode {
  const scope = scopes.find((one) => one === asked.scope);
  const currency = currencyCode.safeParse(asked.currency).data ?? companyCurrency;
  const amount = positiveDecimal.safeParse(typedAmount(asked.amount ?? "", currency)).data;
  const unreadable = !amount && Boolean(asked.amount?.trim());
  const total = amount ? { amount, currency } : null;
  const able = scope ? whoCovers(approvers, scope, total) : [];
  const names = new Map(approvers.directors.map(({ person }) => [person.id, person.name]));
  return (
    <Card title="Who can approve?">
      <Form action="/directory/scopes" scroll={false} className="flex flex-wrap items-start gap-3">
        <Field
          label="Amount"
          name="amount"
          className="flex-1 basis-32 md:max-w-48"
          error={unreadable ? "Give an amount like 8,000.00" : undefined}
        >
          <Input inputMode="decimal" placeholder="8,000" autoComplete="off" defaultValue={asked.amount} />
        </Field>
        <Field label="Currency" name="currency" className="w-24">
          <Select defaultValue={currency}>
            <CurrencyOptions first={companyCurrency} />
          </Select>
        </Field>
        <Field label="Scope" name="scope" className="flex-1 basis-44 md:max-w-56">
          <Select defaultValue={scope ?? "spend"}>
            {scopes.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </Select>
        </Field>
        <Button type="submit" className="mt-6.5">
          Look up
        </Button>
      </Form>
      {scope && !unreadable && (
        <output className="grid gap-3 border-t pt-4">
          <span>
            {able.length === 0 ? "Only the owner" : `The owner and ${countOf(able.length, "other")}`} can
            approve {total ? `${formatMoney(total)} of ${scope}` : `${scope} where there is no amount`}.
          </span>
          <span className="flex flex-wrap gap-x-8 gap-y-3">
            {able.slice(0, MOST_SHOWN).map(({ person, holding, away }) => (
              <Who
                key={person.id}
                name={person.name}
                detail={[
                  bandWords(holding) ?? "any amount",
                  holding.via && `for ${names.get(holding.via)}`,
                  away && "on leave",
                ]
                  .filter(Boolean)
                  .join(", ")}
              />
            ))}
            <Who name={approvers.owner.person.name} detail="the owner" />
            {able.length > MOST_SHOWN && (
              <span className="text-muted">and {able.length - MOST_SHOWN} more</span>
            )}
          </span>
        </output>
      )}
    </Card>
  );
}
