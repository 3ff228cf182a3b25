"use client";

import { LogOut, Monitor, Moon, Sun, UserRound } from "lucide-react";
import { useTheme } from "next-themes";
import type { ReactNode } from "react";
import { Avatar } from "@/components/ui/avatar";
import { Button, ButtonLink } from "@/components/ui/button";
import { Menu } from "@/components/ui/menu";
import { useHydrated } from "@/components/ui/scripted-button";

const roles = { owner: "Owner", director: "Director", auditor: "Auditor" };

export type ShellViewer = { name: string; role: keyof typeof roles; timeZone: string };

const themes = [
  { value: "system", label: "Same as this device", icon: <Monitor /> },
  { value: "light", label: "Light", icon: <Sun /> },
  { value: "dark", label: "Dark", icon: <Moon /> },
];

function ThemeSwitch(): ReactNode {
  const { theme, setTheme } = useTheme();
  const hydrated = useHydrated();
  return (
    <div
      role="group"
      aria-label="Theme"
      className="flex h-(--control) items-center gap-0.5 ps-2.25 pe-1 text-sm"
    >
      <span className="me-auto pe-4 text-muted">Theme</span>
      {themes.map(({ value, label, icon }) => (
        <Button
          key={value}
          variant="ghost"
          size="icon"
          icon={icon}
          title={label}
          aria-pressed={hydrated && theme === value}
          onClick={() => setTheme(value)}
          className="aria-pressed:border-edge aria-pressed:text-ink"
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

export function AccountMenu({
  viewer,
  signOut,
}: {
  viewer: ShellViewer;
  signOut: () => Promise<void>;
}): ReactNode {
  const who = (
    <span className="grid min-w-0">
      <span className="truncate text-sm font-medium text-ink">{viewer.name}</span>{" "}
      <span className="text-xs font-normal text-muted">{roles[viewer.role]}</span>
    </span>
  );
  return (
    <Menu
      variant="ghost"
      size="md"
      className="h-11 p-0! text-start max-lg:w-11 lg:w-full lg:justify-start lg:ps-1! [&>span]:min-w-0"
      label={
        <>
          <Avatar name={viewer.name} />
          <span className="sr-only">Account: </span>
          <span className="min-w-0 max-lg:sr-only">{who}</span>
        </>
      }
    >
      <div className="px-2.25 py-1.5 lg:hidden">{who}</div>
      <ButtonLink href="/account" variant="menu" icon={<UserRound />}>
        Your account
      </ButtonLink>
      <form action={signOut}>
        <Button type="submit" variant="menu" icon={<LogOut />}>
          Sign out
        </Button>
      </form>
      <hr />
      <ThemeSwitch />
    </Menu>
  );
}
