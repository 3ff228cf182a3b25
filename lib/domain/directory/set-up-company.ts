import { isSupportedCountry } from "libphonenumber-js";
import { type CompanyFile, companyFile } from "@/lib/contract/company-file";
import { failure, type Outcome } from "@/lib/contract/outcome";
import { type PersonEntry, READY_SCOPES } from "@/lib/contract/person";
import { seal } from "@/lib/platform/vault";
import { addProvider } from "../budgets/providers/provider-changes";
import { addCompanyBudget } from "../budgets/set-budget";
import { nameKey } from "../door/text/sign-off";
import { addSourceVersion, sourceKey } from "../evidence/source-changes";
import { newChannelKey, storeChannel } from "../inbound/channels/channel-changes";
import { accept, decline } from "../record/decision";
import { type Effect, entry, insert } from "../record/effects";
import { defineVerb } from "../record/verb";
import { addRegisterVersion } from "../register/register-changes";
import { addSuppression, suppressionValue } from "../register/suppression";
import { addAgent } from "./agent-changes";
import { COMPANY_ID, isSetUp } from "./company";
import { broaden, isEmail } from "./identity";
import { addPerson, normaliseEntry } from "./person-changes";
import { addScope } from "./scope-changes";

/** Makes an empty installation a company's, from a company file. Only `system` can make it a demo. */
export const setUpCompany = defineVerb({
  name: "set up the company",
  input: companyFile,
  who: ["operator", "system"],
  prepare({ secrets }, file) {
    const providers = file.providers.map((provider) => ({ ...provider, key: seal(secrets, provider.key) }));
    return Promise.resolve(normaliseFile({ ...file, providers }));
  },
  facts: isSetUp,
  decide(alreadySetUp, file, now, caller) {
    if (alreadySetUp) return decline("wrong_state", "This installation is already set up.");
    const { company } = file;
    const settings = { ...file.register, actions: file.actions };
    const scopes = new Set([
      ...READY_SCOPES,
      ...file.scopes,
      ...[...settings.actions, ...settings.classes].flatMap(({ scope }) => scope ?? []),
      ...file.people.flatMap(({ scopes: grants = [] }) => grants.map(({ scope }) => scope)),
    ]);
    const people = file.people.map((person) => addPerson(person, now));
    const agents = file.agents.map((agent) => ({ name: agent.name, ...addAgent(agent, now) }));
    const channels = file.channels.map((channel) => ({ ...channel, ...newChannelKey() }));
    const demo = caller.role === "system";
    const effects: Effect[] = [
      insert("Company", {
        id: COMPANY_ID,
        ...company,
        demo,
        paused: false,
        registerVersion: 1,
        createdAt: now,
      }),
      entry("company.created", { facts: {}, detail: company }),
      ...[...scopes].flatMap(addScope),
      ...[...people, ...agents].flatMap((added) => added.effects),
      ...channels.flatMap(({ name, hash, trustedServer = null }) =>
        storeChannel(undefined, { name, hash, trustedServer }, now),
      ),
      ...addRegisterVersion({ version: 1, settings, reason: "Set-up", loosened: false }, caller.id, now),
      ...file.sources.flatMap((source) =>
        addSourceVersion({ ...source, loosened: false }, undefined, caller.id, now),
      ),
      ...addCompanyBudget(file.budgets),
      // Whoever runs the command holds the machine, so their word for a private address is enough.
      ...file.providers.flatMap((provider) => addProvider({ ...provider, allowPrivate: true }, now)),
      ...file.suppressed.flatMap((value) => addSuppression(value, "Listed at set-up", now)),
    ];
    const ownerId = people.find(({ person }) => person.kind === "owner")!.person.id;
    const keys = Object.fromEntries([...agents, ...channels].map(({ name, key }) => [name, key]));
    return accept({ ownerId, keys }, effects);
  },
});

function normaliseFile(file: CompanyFile): Outcome<CompanyFile> {
  const { country } = file.company;
  if (!isSupportedCountry(country))
    return failure("invalid", `company.country: ${file.company.country} is not a country.`);
  const people: PersonEntry[] = [];
  for (const given of file.people) {
    const person = normaliseEntry(given, file.company);
    if (!person.ok) return person;
    people.push(person.value);
  }
  const suppressed = new Set<string>();
  for (const text of file.suppressed) {
    const value = suppressionValue(text, country);
    if (!value) return failure("invalid", `suppressed: "${text}" is not an address, a number or a domain.`);
    suppressed.add(value);
  }
  const normalised = { ...file, people, suppressed: [...suppressed] };
  const fault = findClash(normalised);
  return fault ? failure("invalid", fault) : { ok: true, value: normalised };
}

function findClash({ people, agents, channels, sources }: CompanyFile): string | undefined {
  if (!people.some(({ kind, identities }) => kind === "owner" && identities.some(isEmail))) {
    return "The owner needs an e-mail address, to sign in with.";
  }
  const identities = people.flatMap((person) => person.identities);
  const addresses = new Set(identities.map(broaden));
  const names = new Set(people.map(({ name }) => nameKey(name)));
  const impostor = agents.find(
    ({ name, address }) => names.has(nameKey(name)) || addresses.has(broaden(address)),
  );
  if (impostor) return `The agent ${impostor.name} has a person's name or address. It needs its own.`;
  const twice =
    repeated([...identities, ...agents.map(({ address }) => address)]) ??
    repeated([...agents, ...channels].map(({ name }) => name.toLowerCase())) ??
    repeated(sources.map(({ name }) => sourceKey(name)));
  return twice && `${twice} is listed twice, and can belong to only one entry.`;
}

function repeated(values: string[]): string | undefined {
  const seen = new Set<string>();
  return values.find((value) => seen.size === seen.add(value).size);
}
