"use client";

import type { ReactNode } from "react";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { numberOf, textOf } from "@/components/ui/form-values";
import type { BudgetLimits } from "@/lib/contract/budget";
import { typedAmount } from "@/lib/contract/typed-amount";
import type { AgentBudget } from "@/lib/domain/budgets/read-spending";
import { changeBudget } from "@/lib/surfaces/web/actions/budgets";

const AMOUNTS = { daily: "Dollars a day", monthly: "Dollars a month", perRun: "Dollars a run" } as const;
const COUNTS = { callsPerRun: "Calls a run", callsAtOnce: "Calls at once" } as const;

/** Changes the company's budget, or `agent`'s own. */
export function BudgetDialog({ company, agent }: { company: BudgetLimits; agent?: AgentBudget }): ReactNode {
  const field = (name: keyof BudgetLimits, kind: object): ReactNode => (
    <Field key={name} name={name} label={{ ...AMOUNTS, ...COUNTS }[name]}>
      <Input
        {...kind}
        required={!agent}
        defaultValue={(agent?.own ?? company)[name] ?? ""}
        placeholder={agent && String(company[name])}
      />
    </Field>
  );
  return (
    <FormDialog
      {...(agent
        ? {
            label: "Change",
            size: "sm",
            title: `Change the budget of ${agent.name}`,
            description:
              "A blank takes the company's limit. The company's day and month hold whatever you put here.",
          }
        : {
            label: "Change budget",
            variant: "primary",
            title: "Change the company's budget",
            description: "All agents share the day and the month. A run is one piece of an agent's work.",
          })}
      submit="Save budget"
      success="Budget saved"
      action={changeBudget}
      toInput={(data) => ({
        agentId: agent?.id,
        ...Object.fromEntries(
          Object.keys(AMOUNTS).map((name) => [name, typedAmount(textOf(data, name), "USD") || null]),
        ),
        ...Object.fromEntries(Object.keys(COUNTS).map((name) => [name, numberOf(data, name) || null])),
      })}
    >
      <div className="grid grid-cols-2 gap-4">
        {(["daily", "monthly", "perRun"] as const).map((name) => field(name, { inputMode: "decimal" }))}
        {(["callsPerRun", "callsAtOnce"] as const).map((name) => field(name, { type: "number", min: 1 }))}
      </div>
    </FormDialog>
  );
}
