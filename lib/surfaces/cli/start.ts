import { setUpLink } from "@/lib/domain/sign-in/first-run";
import { realSettings } from "./real-settings";
import { serve } from "./serve";

export function start(options: { dev?: boolean; worker: boolean }): Promise<void> {
  return serve(realSettings(), {
    ...options,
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
