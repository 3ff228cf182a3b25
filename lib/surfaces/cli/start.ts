import { readSettings } from "@/lib/platform/settings";
import { serve } from "./serve";

export function start({ dev }: { dev?: boolean }): Promise<void> {
  return serve(readSettings(process.env), {
    dev,
    onReady: ({ settings }) => console.log(`Countersign is ready at ${settings.appUrl}`),
  });
}
