import type { Row, Table } from "../record/rows";

/** Every column that holds what `seal` made. One left out would be unreadable after a rotation. */
export const SEALED_COLUMNS = {
  AgentHook: ["address", "secret"],
  Channel: ["password"],
  ChatHook: ["address"],
  Connector: ["address", "lookUpAddress", "secret"],
  IdentityProvider: ["sealedSecret"],
  Provider: ["key"],
} as const satisfies { [T in Table]?: readonly (keyof Row<T>)[] };

export type SealedTable = keyof typeof SEALED_COLUMNS;
