"use client";

import { unstable_isUnrecognizedActionError, unstable_rethrow, useRouter } from "next/navigation";
import { useState, useTransition } from "react";
import { toast } from "sonner";
import type { Outcome } from "@/lib/contract/outcome";

export type Action<Input, Value> = (input: Input) => Promise<Outcome<Value>>;

export type Failure = { ok: false; code: string; message: string; fields?: Record<string, string> };

export type ActionOptions<Value> = {
  /** The toast to show when it worked. */
  success?: string | ((value: Value) => string);
  /** Whether the page's server data is fetched again when it worked. It is, unless this is false. */
  refresh?: boolean;
  onSuccess?: (value: Value) => void;
  onFailure?: (failure: Failure) => void;
};

type ActionState<Input> = {
  run: (input: Input) => void;
  pending: boolean;
  failure: Failure | undefined;
  clearFailure: () => void;
};

function explain(error: unknown): Failure {
  if (unstable_isUnrecognizedActionError(error)) {
    return {
      ok: false,
      code: "page_outdated",
      message: "Countersign has been updated. Reload this page and try again.",
    };
  }
  // This is how `fetch` fails. The request may still have arrived, so the words promise nothing.
  if (error instanceof TypeError) {
    return {
      ok: false,
      code: "connection_lost",
      message:
        "The connection was lost, so this may not have gone through. Check that you are online and try again.",
    };
  }
  return {
    ok: false,
    code: "server_fault",
    message: "The server ran into a problem, so this may not have gone through. Try again.",
  };
}

async function attempt<Input, Value>(
  action: Action<Input, Value>,
  input: Input,
): Promise<Outcome<Value> | Failure> {
  try {
    return await action(input);
  } catch (error) {
    unstable_rethrow(error);
    return explain(error);
  }
}

export function useAction<Input, Value>(
  action: Action<Input, Value>,
  { success, refresh = true, onSuccess, onFailure }: ActionOptions<Value> = {},
): ActionState<Input> {
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const [failure, setFailure] = useState<Failure>();

  function run(input: Input): void {
    setFailure(undefined);
    startTransition(async () => {
      const outcome = await attempt(action, input);
      if (!outcome.ok) {
        setFailure(outcome);
        onFailure?.(outcome);
        return;
      }
      if (success) toast.success(typeof success === "string" ? success : success(outcome.value));
      if (!refresh) return onSuccess?.(outcome.value);
      // Together, so that a dialog closes onto the new data and a second edit starts from it.
      startTransition(() => {
        onSuccess?.(outcome.value);
        router.refresh();
      });
    });
  }

  return { run, pending, failure, clearFailure: () => setFailure(undefined) };
}
