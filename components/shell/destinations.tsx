import { BookUser, Cable, Inbox, ScrollText, SlidersHorizontal, TriangleAlert, Wallet } from "lucide-react";
import type { Role } from "@/lib/contract/person";
import type { NavItem } from "./main-nav";

const EVERYONE: Role[] = ["owner", "director", "auditor"];

const DESTINATIONS: (NavItem & { roles: Role[] })[] = [
  { href: "/inbox", label: "Inbox", icon: <Inbox />, roles: EVERYONE },
  { href: "/attention", label: "Needs attention", icon: <TriangleAlert />, roles: EVERYONE },
  { href: "/record", label: "Record", icon: <ScrollText />, roles: EVERYONE },
  { href: "/directory", label: "Directory", icon: <BookUser />, roles: ["owner", "auditor"] },
  { href: "/register", label: "Register", icon: <SlidersHorizontal />, roles: EVERYONE },
  { href: "/budgets", label: "Budgets", icon: <Wallet />, roles: ["owner", "auditor"] },
  { href: "/connections", label: "Connections", icon: <Cable />, roles: ["owner", "auditor"] },
];

export function destinationsFor(role: Role): NavItem[] {
  return DESTINATIONS.filter(({ roles }) => roles.includes(role));
}
