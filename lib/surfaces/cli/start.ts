import { isDemoFolder } from "@/lib/domain/demo/demo-marker";
import { setUpLink } from "@/lib/domain/sign-in/first-run";
import { OperatorError } from "@/lib/platform/operator-error";
import { readSettings } from "@/lib/platform/settings";
import { serve } from "./serve";

export function start({ dev }: { dev?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  if (isDemoFolder(settings.dataDir)) {
    throw new OperatorError(
      `${settings.dataDir} is the demo's folder, which gets wiped. Set COUNTERSIGN_DATA to another.`,
    );
  }
  return serve(settings, {
    dev,
    async onReady(app) {
      const link = await setUpLink(app);
      console.log(`Countersign is ready at ${app.settings.appUrl}`);
      if (link)
        console.log(
          `\nOpen this link to set up your company. Whoever uses it becomes the owner.\n\n  ${link}\n`,
        );
    },
  });
}
