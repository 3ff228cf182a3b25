import { expect, onTestFinished, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { unseal } from "@/lib/platform/vault";
import { startIdentityProvider } from "@/test/identity-provider";
import { createWorld } from "@/test/world";
import { perform } from "../record/perform";
import { configureProvider, readProvider, removeProvider, verifiedAddress } from "./identity-provider";

async function prepare() {
  const { close, ...details } = await startIdentityProvider("http://localhost/back");
  onTestFinished(close);
  return { ...(await createWorld()), form: { name: "Harbour ID", ...details } };
}

test("the owner sets a provider up and turns it off, and its secret is only ever stored sealed", async () => {
  const { app, as, form } = await prepare();
  expect(await perform(app, configureProvider, as("carl"), form)).toMatchObject({ code: "forbidden" });
  must(await perform(app, configureProvider, as("odile"), { ...form, issuer: `${form.issuer}/` }));
  const stored = (await readProvider(app.read()))!;
  expect(stored.issuer).toBe(form.issuer);
  expect(unseal(app.secrets, stored.sealedSecret)).toBe(form.clientSecret);

  must(await perform(app, removeProvider, as("odile"), {}));
  expect(await readProvider(app.read())).toBeUndefined();
  const details = (await app.db.detail.findMany()).map(({ bytes }) => Buffer.from(bytes).toString()).join();
  expect(details).toContain(form.issuer);
  expect(details).not.toContain(form.clientSecret);
  expect(details).not.toContain(stored.sealedSecret);
});

test("an address that is not a provider's is refused at once", async () => {
  const { app, as, form } = await prepare();
  const fault = async (issuer: string) => perform(app, configureProvider, as("odile"), { ...form, issuer });
  expect(await fault(`${form.issuer}/realm`)).toMatchObject({
    fields: { issuer: "No OpenID Connect provider answers at that address." },
  });
  for (const issuer of ["http://id.example", "harbour"]) {
    expect(configureProvider.input.safeParse({ ...form, issuer }).error?.message).toContain(
      "starts with https://",
    );
  }
  expect(await readProvider(app.read())).toBeUndefined();
});

test.each([
  [{ email: "Carl@Harbour.example", email_verified: true }, "carl@harbour.example"],
  [{ email: "carl@harbour.example", xms_edov: true }, "carl@harbour.example"],
  [{ email: "carl@harbour.example" }, undefined],
  [{ email: "carl@harbour.example", email_verified: "false" }, undefined],
  [{ preferred_username: "carl@harbour.example", email_verified: true }, undefined],
  // The Kelvin sign becomes a plain k in lower case.
  [{ email: "ai\u212Ao@audit.example", email_verified: true }, undefined],
  [{ email: "slack:U0STAN", email_verified: true }, undefined],
])("the claims %j vouch for %s", (claims, address) => {
  expect(verifiedAddress(claims)).toBe(address);
});
