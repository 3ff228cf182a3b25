import type { ReactNode } from "react";
import { Lines } from "@/components/register/sheet-lines";
import { ButtonLink } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import type { ProviderView } from "@/lib/domain/budgets/providers/provider-changes";
import type { Budgets } from "@/lib/domain/budgets/read-spending";
import { describeAllowances, describeLimits } from "./wording";

type Props = { budgets: Budgets; providers: ProviderView[]; editable: boolean };

/** The budgets in force, as lines of the Register. */
export function RegisterBudgets({ budgets: { company, agents }, providers, editable }: Props): ReactNode {
  const lines = [
    { id: "company", label: "The company", words: describeLimits(company) },
    ...agents.map(({ id, name, own, retired }) => ({
      id,
      label: name,
      words: retired ? "" : describeLimits(own),
    })),
    ...providers.map(({ id, name, allows }) => ({
      id,
      label: `Provider ${name}`,
      words: allows.length > 0 ? describeAllowances(allows) : "",
    })),
  ];
  return (
    <Section
      title="Budgets"
      className="print:gap-1"
      actions={
        editable && (
          <ButtonLink href="/budgets" size="sm" className="print:hidden">
            Change budgets
          </ButtonLink>
        )
      }
    >
      <Lines>
        {lines
          .filter(({ words }) => words)
          .map(({ id, label, words }) => (
            <li
              key={id}
              className="grid gap-x-4 px-4 py-2.5 md:grid-cols-[14rem_1fr] print:grid-cols-[13rem_1fr] print:px-0 print:py-0.5"
            >
              <p className="min-w-0 font-medium">{label}</p>
              <p>{words}</p>
            </li>
          ))}
      </Lines>
    </Section>
  );
}
