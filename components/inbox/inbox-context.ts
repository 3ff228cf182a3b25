import { createContext } from "react";

/** What the list tells the pane beside it. The addresses carry the list's filters. */
export type InboxPlace = {
  listHref: string;
  previousHref?: string;
  nextHref?: string;
  /** The next draft that still waits, going round to the top. */
  nextWaitingHref?: string;
  waiting: number;
};

export const InboxContext = createContext<InboxPlace>({ listHref: "/inbox", waiting: 0 });
