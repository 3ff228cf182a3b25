import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Command } from "cmdk";
import { ChevronRight, Keyboard } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { fetchLive, LIVE } from "@/components/shell/live-data";
import type { NavItem } from "@/components/shell/main-nav";
import { Dialog } from "@/components/ui/dialog";
import { Input } from "@/components/ui/field";
import { Kbd } from "@/components/ui/kbd";
import type { InboxPage } from "@/lib/contract/inbox";
import { KIND_LOOKS } from "../kinds";
import { turnSingleKeys } from "./use-single-keys";

type PaletteProps = { destinations: readonly NavItem[]; singleKeys: boolean; onClose: () => void };

type Choice = { id: string; name: string; icon: ReactNode; hint?: string; run: () => void };

const MOST_DRAFTS = 5;

/** Any control with `data-command`. Approving has none: it is never done from over the top of the draft. */
function commandsOnPage(): Choice[] {
  return [...document.querySelectorAll<HTMLElement>("[data-command]")].map((control) => ({
    id: `command ${control.dataset.command}`,
    name: control.dataset.command ?? "",
    icon: <ChevronRight />,
    hint: control.getAttribute("aria-keyshortcuts")?.toUpperCase(),
    run: () => control.click(),
  }));
}

export function CommandPalette({ destinations, singleKeys, onClose }: PaletteProps): ReactNode {
  const router = useRouter();
  const [typed, setTyped] = useState("");
  const [commands] = useState(commandsOnPage);
  const q = typed.trim();
  const { data } = useQuery({
    queryKey: [LIVE, "palette", q],
    queryFn: ({ signal }) => fetchLive<InboxPage>(`/api/inbox?${new URLSearchParams({ q })}`, signal),
    enabled: q !== "",
    placeholderData: keepPreviousData,
  });

  const matching = (choices: Choice[]): Choice[] =>
    choices.filter(({ name }) => name.toLowerCase().includes(q.toLowerCase()));
  const groups = {
    "On this page": matching(commands),
    "Go to": matching(
      destinations.map(({ href, label, icon }) => ({
        id: href,
        name: label,
        icon,
        run: () => router.push(href),
      })),
    ),
    Keyboard: matching([
      {
        id: "keys",
        name: `Turn single-key shortcuts ${singleKeys ? "off" : "on"}`,
        icon: <Keyboard />,
        run: () => turnSingleKeys(!singleKeys),
      },
    ]),
    "Waiting drafts": (q && data ? data.rows : [])
      .slice(0, MOST_DRAFTS)
      .map(({ id, title, kind }): Choice => ({
        id,
        name: title,
        icon: KIND_LOOKS[kind].icon,
        run: () => router.push(`/inbox/${id}`),
      })),
  };

  return (
    <Dialog open onClose={onClose} title="Commands">
      <Command label="Find a command or a draft" shouldFilter={false} loop vimBindings={false}>
        <Command.Input asChild value={typed} onValueChange={setTyped}>
          <Input placeholder="Find a command or a draft" />
        </Command.Input>
        <Command.List className="-mx-2 mt-2 min-h-48">
          {Object.entries(groups).map(
            ([heading, choices]) =>
              choices.length > 0 && (
                <Command.Group
                  key={heading}
                  heading={
                    <span className="block px-2 pt-2 pb-1 text-xs font-medium text-muted">{heading}</span>
                  }
                  value={heading}
                >
                  {choices.map(({ id, name, icon, hint, run }) => (
                    <Command.Item
                      key={id}
                      value={id}
                      onSelect={() => {
                        // The page behind a modal dialog cannot take the focus.
                        flushSync(onClose);
                        run();
                      }}
                      className="flex h-(--control) cursor-pointer items-center gap-2.5 rounded-md px-2 text-sm aria-selected:bg-wash [&>svg]:text-muted"
                    >
                      {icon}
                      <bdi className="min-w-0 flex-1 truncate">{name}</bdi>
                      {hint && <Kbd>{hint}</Kbd>}
                    </Command.Item>
                  ))}
                </Command.Group>
              ),
          )}
          <Command.Empty className="px-2 py-8 text-center text-muted">Nothing matches.</Command.Empty>
        </Command.List>
      </Command>
    </Dialog>
  );
}
