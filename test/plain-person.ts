// Does what a person's browser would, with plain HTTP requests.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findPackageRoot } from "@/lib/platform/package-root";

type Manifest = { node: Record<string, { exportedName: string; filename: string }> };

/** Presses the button of a sign-in link. `cookie` is the header for later requests. */
export async function pressSignIn(origin: string, link: string) {
  const token = new URL(link).searchParams.get("token")!;
  const query = new URLSearchParams({ token, callbackUrl: "/inbox" });
  const { headers } = await fetch(`${origin}/api/auth/callback/email?${query}`, {
    method: "POST",
    redirect: "manual",
  });
  const set = headers.getSetCookie().find((cookie) => cookie.includes("countersign.session")) ?? "";
  return { token, set, cookie: set.split(";")[0]!, location: headers.get("location") };
}

/** A caller of one server action, such as `decisions.approve`, of the build in `root`. */
export function serverAction(name: string, root = findPackageRoot()) {
  const [file, exported] = name.split(".");
  const path = join(root, ".next/server/server-reference-manifest.json");
  const [id] = Object.entries((JSON.parse(readFileSync(path, "utf8")) as Manifest).node).find(
    ([, { exportedName, filename }]) => exportedName === exported && filename.endsWith(`/${file}.ts`),
  )!;
  return async (page: string, headers: Record<string, string>, ...args: unknown[]) => {
    const response = await fetch(page, {
      method: "POST",
      headers: { "next-action": id, "content-type": "text/plain", ...headers },
      body: JSON.stringify(args),
      redirect: "manual",
    });
    return { status: response.status, headers: response.headers, text: await response.text() };
  };
}
