import { hookCommand } from "@/lib/client/hook/hook-command";
import { clientFile } from "@/lib/platform/client-package";

/** `hook install` names the client's own program, which starts faster than this one. */
export function hook(args: string[]): Promise<void> {
  return hookCommand(args, clientFile("package/hook.cjs"));
}
