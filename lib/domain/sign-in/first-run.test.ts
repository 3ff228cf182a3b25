import { expect, test } from "vitest";
import { companyEntry } from "@/lib/contract/company-file";
import { createEmptyWorld } from "@/test/world";
import type { Installation } from "../installation";
import { companyChoices } from "./company-choices";
import { claimInstallation, setUpLink } from "./first-run";

const FORM = {
  name: "Fjord Tools",
  country: "NO",
  timeZone: "Europe/Oslo",
  currency: "NOK",
  ownerName: "Siv Berg",
  ownerAddress: "Siv@fjord.example",
};
const tokenOf = async (app: Installation) => new URL((await setUpLink(app))!).searchParams.get("token")!;

test("only this installation's token claims it", async () => {
  const [{ app }, other] = [await createEmptyWorld(), await createEmptyWorld()];
  for (const token of ["", (await tokenOf(app)).slice(1), await tokenOf(other.app)]) {
    expect(await claimInstallation(app, { ...FORM, token })).toMatchObject({ code: "forbidden" });
  }
  expect(await claimInstallation(app, FORM)).toMatchObject({ ok: false });
  expect(await app.db.company.count()).toBe(0);
});

test("of two claims at once one wins, and the link is then dead", async () => {
  const { app, openAnother } = await createEmptyWorld();
  const form = { ...FORM, token: await tokenOf(app) };
  const claims = await Promise.all([app, await openAnother()].map((one) => claimInstallation(one, form)));
  expect(claims.filter(({ ok }) => ok)).toHaveLength(1);
  expect(claims).toContainEqual(expect.objectContaining({ code: "wrong_state" }));
  expect(await app.db.person.findMany()).toMatchObject([
    { kind: "owner", identities: ["siv@fjord.example"] },
  ]);
  expect(await app.db.company.findFirst()).toMatchObject({ name: "Fjord Tools", demo: false });
  expect(await setUpLink(app)).toBeUndefined();
});

test("every choice on the screen is one that set-up accepts", () => {
  const { countries, zones, currencies } = companyChoices();
  const { shape } = companyEntry;
  const refused = [
    ...countries.filter(({ value }) => !shape.country.safeParse(value).success),
    ...zones.filter(({ value }) => !shape.timeZone.safeParse(value).success),
    ...currencies.filter(({ value }) => !shape.currency.safeParse(value).success),
  ];
  expect(refused).toEqual([]);
  expect(countries.find(({ value }) => value === "NO")).toMatchObject({
    label: "Norway",
    zones: ["Europe/Oslo"],
  });
});
