import { STARTING_CLASSES } from "@/lib/contract/draft-class";
import { must } from "@/lib/contract/outcome";
import type { Role } from "@/lib/contract/person";
import { type Caller, identify } from "@/lib/domain/directory/caller";
import { perform } from "@/lib/domain/record/perform";
import type { Row } from "@/lib/domain/record/rows";
import { changeRegister } from "@/lib/domain/register/change-register";
import { addPasskey, creationOptions } from "@/lib/domain/sign-in/passkeys/add-passkey";
import { approveWithPasskey } from "@/lib/domain/signature/approve-draft";
import { startSigning } from "@/lib/domain/signature/start-signing";
import { softwarePasskey } from "./software-passkey";
import { createWorld, shown } from "./world";

const ORIGIN = "https://gate.harbour.example";

type Device = ReturnType<typeof softwarePasskey>;

/** The test company at an address where passkeys work. */
export async function createSigningWorld(options?: Parameters<typeof createWorld>[0]) {
  const world = await createWorld(options);
  const app = { ...world.app, settings: { ...world.app.settings, appUrl: ORIGIN } };
  const start = (draft: Row<"Draft">, name = "carl") =>
    perform(app, startSigning, world.as(name), shown(draft));

  async function sign(draft: Row<"Draft">, device: Device, name = "carl", quirks = {}) {
    const { nonce, expiresAt, options: asked } = must(await start(draft, name));
    return { nonce, expiresAt, answer: device.get(asked.challenge, quirks) };
  }

  return {
    ...world,
    atOrigin: app,
    start,
    sign,
    approveSigned: (draft: Row<"Draft">, signing: Awaited<ReturnType<typeof sign>>, name = "carl") =>
      perform(app, approveWithPasskey, world.as(name), { ...shown(draft), signing }),
    async addDevice(name = "carl", algorithm?: -7 | -8 | -257) {
      const device = softwarePasskey(ORIGIN, algorithm);
      const caller = (await identify(app.read(), world.as(name))) as Caller<Role>;
      const answer = device.create(must(await creationOptions(app, caller)).challenge);
      must(await perform(app, addPasskey, world.as(name), { name: "Phone", answer }));
      return device;
    },
    /** For every message to someone outside. */
    async demandPasskey() {
      const { registerVersion: version } = await app.db.company.findFirstOrThrow();
      const saveClass = { ...STARTING_CLASSES.find(({ id }) => id === "outside")!, needsPasskey: true };
      must(await perform(app, changeRegister, world.as("odile"), { version, saveClass }));
    },
  };
}
