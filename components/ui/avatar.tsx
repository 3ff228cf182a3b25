"use client";

import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "./class-names";

const sizes = {
  sm: "size-5 text-[0.5625rem] [&>svg]:size-3",
  md: "size-7 text-[0.6875rem]",
  lg: "size-10 text-sm [&>svg]:size-5",
};

function initials(name: string): string {
  const letters = name.split(/\s+/).flatMap((word) => /[\p{L}\p{N}]/u.exec(word) ?? []);
  return [letters[0], letters.slice(1).at(-1)].join("").toUpperCase();
}

type AvatarProps = { name: string; agent?: boolean; size?: keyof typeof sizes };

/** A person is round and an agent square, so neither passes for the other. Write the name beside it. */
export function Avatar({ name, agent, size = "md" }: AvatarProps): ReactNode {
  return (
    <span
      aria-hidden
      data-initials={agent ? undefined : initials(name)}
      className={cn(
        "inline-grid shrink-0 place-items-center align-middle leading-none font-semibold inset-ring inset-ring-current/12",
        agent
          ? "rounded-[28%] bg-accent-soft text-accent"
          : "rounded-full bg-wash text-muted before:content-[attr(data-initials)]",
        sizes[size],
      )}
    >
      {agent && <Bot />}
    </span>
  );
}

/** An avatar with its name, and a quieter second line. */
export function Who({ detail, ...avatar }: AvatarProps & { detail?: ReactNode }): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-2.5">
      <Avatar size={detail ? "md" : "sm"} {...avatar} />
      <span className="min-w-0">
        <bdi className="font-medium">{avatar.name}</bdi>{" "}
        {detail && <span className="block text-xs font-normal text-muted">{detail}</span>}
      </span>
    </span>
  );
}
