// People sign in before they decide anything. Hana has not yet, so the owner has someone to invite.
import { after, DAY } from "@/lib/contract/duration";
import { newSecret } from "@/lib/platform/ids";
import { startSession } from "../../sign-in/start-session";
import { tokenHash } from "../../sign-in/token-hash";
import { type Scene, workdaysAgo } from "../scene";

const PHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Version/18.5 Mobile/15E148 Safari/604.1";
const DESK = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0";

function signIn(name: string, days: number, time: string, device: string): Scene {
  return workdaysAgo(days, time, async (stage) => {
    const { app } = stage;
    const session = {
      hash: tokenHash(app, newSecret("session")),
      device,
      expiresAt: after(app.clock.now(), 30 * DAY),
    };
    await stage.does(name, startSession, session);
  });
}

export const SIGN_INS: Scene[] = [
  signIn("imogen", 10, "08:02", DESK),
  signIn("tomas", 10, "09:12", PHONE),
  signIn("ruth", 9, "09:47", DESK),
  signIn("gareth", 2, "14:08", DESK),
];
