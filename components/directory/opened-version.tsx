"use client";

import { type ReactNode, useState } from "react";

/** The version that a form was filled from. It stays put when the page behind refreshes, as the fields do. */
export function OpenedVersion({ version }: { version: number }): ReactNode {
  const [opened] = useState(version);
  return <input type="hidden" name="version" value={opened} />;
}
