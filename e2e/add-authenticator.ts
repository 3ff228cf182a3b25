import type { Page } from "@playwright/test";

/** Gives the browser a built-in authenticator that keeps passkeys and always recognises its user. */
export async function addAuthenticator(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("WebAuthn.enable");
  const { authenticatorId } = await devTools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return {
    skipVerification: (isBadUV: boolean) =>
      devTools.send("WebAuthn.setResponseOverrideBits", { authenticatorId, isBadUV }),
  };
}
