import { type ComponentProps, createContext, type ReactNode, use } from "react";
import { HiddenFields } from "@/components/ui/field";

/** The action of `postDecision`. The bar holds its answer, since a failure may take the form off the page. */
export const PostContext = createContext<ComponentProps<"form">["action"]>(undefined);

type DecisionFormProps = Omit<ComponentProps<"form">, "onSubmit" | "action"> & {
  fields: { decision: "approve" | "undo" } & Record<string, string | number>;
  onDecide: (data: FormData) => void;
};

/** Until the scripts arrive, the browser itself posts `fields`. From then on `onDecide` is called instead. */
export function DecisionForm({ fields, onDecide, children, ...rest }: DecisionFormProps): ReactNode {
  return (
    <form
      {...rest}
      action={use(PostContext)}
      onSubmit={(event) => {
        event.preventDefault();
        onDecide(new FormData(event.currentTarget));
      }}
    >
      <HiddenFields entries={Object.entries(fields)} />
      {children}
    </form>
  );
}
