import { useRouter } from "next/navigation";
import { toastFailure } from "@/components/ui/failure";
import type { Failure } from "@/components/ui/use-action";

const OVERTAKEN = new Set(["stale", "wrong_state", "not_found"]);

/** Where the draft moved on before a decision arrived, says what happened and shows it as it now is. */
export function useOvertaken(): (failure: Failure) => boolean {
  const router = useRouter();
  return (failure) => {
    if (!OVERTAKEN.has(failure.code)) return false;
    toastFailure(failure);
    router.refresh();
    return true;
  };
}
