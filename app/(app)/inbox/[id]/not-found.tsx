import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { NO_SUCH_DRAFT } from "@/lib/domain/drafts/access";

export default function DraftNotFound(): ReactNode {
  return (
    <EmptyState
      icon={<SearchX />}
      title="Draft not found"
      action={<ButtonLink href="/inbox">Back to the inbox</ButtonLink>}
    >
      {NO_SUCH_DRAFT}
    </EmptyState>
  );
}
