import { rotateEncryptionKey } from "@/lib/domain/keys/rotate-encryption-key";
import { rotateSigningKey } from "@/lib/domain/keys/rotate-signing-key";
import { OperatorError } from "@/lib/platform/operator-error";
import { withInstallation } from "./with-installation";

export function rotateKey(which: "encryption" | "signing"): Promise<void> {
  return withInstallation(async (app) => {
    if ((await app.db.company.count()) === 0)
      throw new OperatorError("This installation is not set up, so its keys protect nothing yet.");
    if (which === "signing") {
      console.log(
        `The Record is now signed by ${await rotateSigningKey(app)}\nGive that key to your auditors.`,
      );
    } else {
      const { resealed, unreadable } = await rotateEncryptionKey(app);
      console.log(`Credentials encrypted with the new key: ${resealed}.`);
      if (unreadable.length > 0)
        console.log(`These were already unreadable, and must be entered again: ${unreadable.join(", ")}.`);
    }
    console.log("Copy secrets.json to every other machine before starting it, and take a new backup.");
  });
}
