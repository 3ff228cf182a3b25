import { demoSettings, prepareDemo } from "@/lib/domain/demo/demo-folder";
import { systemClock } from "@/lib/platform/clock";
import { serve } from "./serve";

const DRAFT = {
  payload: {
    kind: "email",
    to: ["maeve@tidewater-cafe.example"],
    subject: "A note from the terminal",
    text: "Dear Maeve, the house espresso is now £15 a kilo.",
  },
};

export async function demo(): Promise<void> {
  const settings = demoSettings(process.env);
  console.log("Preparing the demo…");
  const { orders } = await prepareDemo(settings, systemClock.now());
  const welcome = `The demo is ready at ${settings.appUrl}

It is an invented company with no mail server, kept in ${settings.dataDir}.
Sign in with one click. To act as its agent "orders", use this key:

  curl ${settings.appUrl}/api/v1/drafts \\
    -H 'Authorization: Bearer ${orders}' \\
    -H 'Content-Type: application/json' \\
    -d '${JSON.stringify(DRAFT)}'
`;
  await serve(settings, { onReady: () => console.log(welcome) });
}
