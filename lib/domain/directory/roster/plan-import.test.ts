import { describe, expect, test } from "vitest";
import type { PersonEntry } from "@/lib/contract/person";
import { entriesOf, OWNER, plan, rosterOf } from "@/test/sample-roster";
import { workbook } from "@/test/workbook";

const INES = { name: "Inês Vale", kind: "staff", identities: ["ines@mill.example", "+447700900321"] };
const FEMI: PersonEntry = {
  name: "Femi Cole",
  kind: "staff",
  identities: ["femi@mill.example", "+447700900555"],
  scopes: [{ scope: "spend", upTo: "5000", currency: "GBP" }, { scope: "legal" }],
  tags: ["finance"],
  timeZone: "Europe/Lisbon",
  hours: { mon: ["09:00-17:00"] },
  leave: [{ from: "2027-03-01", to: "2027-03-05" }],
};
const LEAVER: PersonEntry = { name: "Lee Gone", kind: "staff", identities: ["lee@mill.example"] };
const roster = rosterOf([OWNER, FEMI], [LEAVER]);

describe("files as people have them", () => {
  test("Google Workspace: no recovery address, no suspended account, no password", async () => {
    const file = `First Name [Required],Last Name [Required],Email Address [Required],Password [Required],Status [READ ONLY],Recovery Email,Manager Email,Mobile Phone
Inês,Vale,Ines@Mill.example,hunter2,Active,ines@home.example,oona@mill.example,+44 7700 900321
Sid,Still,sid@mill.example,hunter3,Suspended,,,`;
    const planned = await plan(file, { columns: { 4: "tags" } });
    expect(entriesOf(planned)).toEqual([INES]);
    expect(planned.skipped).toEqual([{ row: 3, name: "Sid Still", reason: "The account is suspended" }]);
    expect(JSON.stringify(planned)).not.toContain("hunter");
  });

  test("Microsoft 365: proxy addresses count, and a blocked account does not", async () => {
    const planned =
      await plan(`Block credential,Display name,First name,Last name,Proxy addresses,User principal name
False,"Vale, Inês",Inês,Vale,SMTP:ines@mill.example+X500:/o=Org/cn=Ines Vale+smtp:ines+fairs@mill.example+SIP:x@y.example,ines@mill.example
False,Gil Guest,,,SMTP:gil@far.example,gil_far.example#EXT#@mill.example
True,Sid Still,,,,sid@mill.example`);
    expect(entriesOf(planned)).toEqual([
      { ...INES, identities: ["ines@mill.example", "ines+fairs@mill.example"] },
      { name: "Gil Guest", kind: "client", identities: ["gil@far.example"] },
    ]);
    expect(planned.skipped).toMatchObject([{ row: 4, reason: expect.stringContaining("blocked") }]);
  });

  test("Null is a name, and a database's NULL in its place is pointed out", async () => {
    const planned = await plan(`First name,Last name,E-mail,Phone
Chris,Null,chris@far.example,Null
Cher,NULL,cher@far.example,NULL`);
    expect(entriesOf(planned).map(({ name }) => name)).toEqual(["Chris Null", "Cher"]);
    expect(planned.notes).toMatchObject([{ row: 3, reason: expect.stringContaining("says NULL") }]);
  });

  test("typed by hand", async () => {
    const planned = await plan(`Team, spring;;;;
FULL NAME ;E-Mail;Tel.;Scopes;Spend limit (EUR)
Inês Vale; Vale, Inês <Ines@mill.example> ;07700 900321 / ext 4;Hiring, Spend, Events;7.500,00`);
    const scopes = [
      { scope: "hiring" },
      { scope: "spend", upTo: "7500.00", currency: "EUR" },
      { scope: "events" },
    ];
    expect(entriesOf(planned)).toEqual([{ ...INES, scopes }]);
    expect(planned.newScopes).toEqual(["events"]);
    expect(planned.notes).toMatchObject([{ row: 3, reason: expect.stringContaining("ext 4") }]);
  });

  test("a workbook, where a phone number has lost its zero and dates are dates", async () => {
    const People = [
      ["Name", "Email", "Mobile", "Spend limit", "Leave from", "Leave to", "Enabled"],
      [
        "Inês Vale",
        "ines@mill.example",
        7700900321,
        750,
        new Date("2027-02-03"),
        new Date("2027-02-04"),
        true,
      ],
    ];
    expect(entriesOf(await plan(workbook({ People })))).toEqual([
      {
        ...INES,
        scopes: [{ scope: "spend", upTo: "750.00", currency: "GBP" }],
        leave: [{ from: "2027-02-03", to: "2027-02-04" }],
      },
    ]);
  });

  test("a job title, contracted hours and a leave allowance are not read as kind, hours and leave", async () => {
    const { columns } = await plan("Name,Email,Role,Hours,Holiday\nInês Vale,ines@mill.example,Chef,37.5,25");
    expect(columns.map(({ field }) => field)).toEqual(["name", "email", null, null, null]);
  });

  test("a director is staff in a column of kinds, and a job title among job titles", async () => {
    const file = (other: string) =>
      `Name,Email,Role\nA,a@mill.example,Director\nB,b@mill.example,${other}\nC,c@mill.example,${other}`;
    expect(entriesOf(await plan(file("Client"))).map(({ kind }) => kind)).toEqual([
      "staff",
      "client",
      "client",
    ]);
    expect((await plan(file("Chef"))).columns.map(({ field }) => field)).toEqual(["name", "email", null]);
  });

  test.each([
    ["Pricing & Spend", ["pricing", "spend"]],
    ["legal and vendors", ["legal", "vendors"]],
    ["Health & Safety", ["health & safety"]],
  ])("%s gives the scopes %j", async (cell, scopes) => {
    const [added] = entriesOf(await plan(`Name,Email,Scopes\nA,a@mill.example,${cell}`));
    expect(added?.scopes).toEqual(scopes.map((scope) => ({ scope })));
  });

  test("the owner can correct the columns", async () => {
    const file = "Wer,Postfach,Tags\nInês Vale,ines@mill.example,x";
    expect(await plan(file)).toMatchObject({ missing: expect.stringContaining("No column"), people: [] });
    const planned = await plan(file, { columns: { wer: "name", 2: "email", Tags: "ignore" } });
    expect(entriesOf(planned)).toEqual([{ ...INES, identities: ["ines@mill.example"] }]);
  });
});

describe("values with two readings", () => {
  const file = 'Name,Email,Spend limit,Leave\nA,a@mill.example,"5,000",\nB,b@mill.example,,02/08/2027';

  test("are asked about", async () => {
    expect(await plan(file)).toMatchObject({
      people: [],
      questions: [
        { about: "decimal", row: 2, readings: [{ meaning: "£5,000.00" }, { meaning: "£5.00" }] },
        { about: "dates", row: 3, readings: [{ meaning: "2 August 2027" }, { meaning: "8 February 2027" }] },
      ],
    });
  });

  test("follow the answers", async () => {
    const planned = await plan(file, { decimal: "point", dates: "month-first" });
    expect(planned.questions).toEqual([]);
    expect(entriesOf(planned)).toMatchObject([
      { scopes: [{ upTo: "5000.00" }] },
      { leave: [{ to: "2027-02-08" }] },
    ]);
  });
});

describe("kinds", () => {
  const file = "Name,Email,Phone\nA,a@mill.example,\nB,b@mill.example.org,\nC,c@gmail.com,\nD,,07700 900111";
  const kinds = async (...rest: Parameters<typeof plan>) =>
    entriesOf(await plan(...rest)).map(({ kind }) => kind);

  test("staff is proposed only at the company's own domain, and nothing is confirmed", async () => {
    expect(await kinds(file)).toEqual(["staff", "client", "client", "client"]);
    expect((await plan(file)).kinds).toMatchObject(
      ["mill.example", "mill.example.org", "gmail.com", "*"].map((domain) => ({ domain, confirmed: false })),
    );
  });

  test("an owner's public mailbox and a contractor's agency vouch for nobody", async () => {
    const others = rosterOf([
      { ...OWNER, identities: ["oona@gmail.com"] },
      { ...FEMI, identities: ["femi@mill.example.org"] },
    ]);
    expect(await kinds(file, {}, others)).toEqual(["staff", "client", "client", "client"]);
  });

  test("the owner's answers win", async () => {
    const choices = { kinds: { "gmail.com": "staff", "*": "supplier" } } as const;
    expect(await kinds(file, choices)).toEqual(["supplier", "supplier", "staff", "supplier"]);
    expect((await plan(file, choices)).kinds.map(({ confirmed }) => confirmed)).not.toContain(false);
  });
});

describe("people who are already listed", () => {
  test("keep whatever the file does not speak of, a band included", async () => {
    const planned = await plan(
      "Name,Email,Scopes,Tags,Hours\nFemi Cole,FEMI@mill.example,spend,,",
      {},
      roster,
    );
    expect(planned).toMatchObject({ people: [{ action: "keep", entry: FEMI }], kinds: [] });
  });

  test("gain what it adds", async () => {
    const file = "Email,Slack,Scopes,Tags\nfemi@mill.example,U77,spend (no limit); hiring,North";
    expect(entriesOf(await plan(file, {}, roster))).toEqual([
      {
        ...FEMI,
        identities: [...FEMI.identities, "slack:u77"],
        scopes: [{ scope: "spend" }, { scope: "legal" }, { scope: "hiring" }],
        tags: ["finance", "north"],
      },
    ]);
  });

  test("have a band replaced only by one in the same currency", async () => {
    const file = "Email,Scopes\nfemi@mill.example,spend up to €900; spend up to 100; legal up to 50";
    expect(entriesOf(await plan(file, {}, roster))[0]?.scopes).toEqual([
      { scope: "spend", upTo: "100.00", currency: "GBP" },
      { scope: "legal", upTo: "50.00", currency: "GBP" },
      { scope: "spend", upTo: "900.00", currency: "EUR" },
    ]);
  });

  test("can change their surname, or gain an address", async () => {
    const actions = async (row: string) =>
      (await plan(`Name,Email,Phone\n${row}`, {}, roster)).people.map(({ action }) => action);
    expect(await actions("Femi Adams,femi@mill.example,")).toEqual(["change"]);
    expect(await actions("Femi Cole,cole@mill.example,07700 900555")).toEqual(["change"]);
  });

  test("the owner stays the owner", async () => {
    const planned = await plan("Name,Email,Kind\nOona Reid,oona@mill.example,staff", {}, roster);
    expect(planned).toMatchObject({ people: [{ action: "keep", entry: OWNER }], notes: [{ row: 2 }] });
  });
});

test.each([
  ["A,a@mill.example,,owner,", "cannot make an owner"],
  ["Femi Cole,femi@mill.example,,client,", "Only staff can hold a scope"],
  ["A,a@far.example,,,spend", "Only staff can hold a scope"],
  ["A,a@mill.example,,,owner", "cannot be a scope"],
  ["Femi Cole,femi@mill.example oona@mill.example,,,", "two people, Femi Cole and Oona Reid"],
  ["New Hire,new@mill.example,07700 900555,,", "+447700900555 belongs to Femi Cole"],
  ["New Hire,femi@mill.example,,,", "femi@mill.example belongs to Femi Cole"],
  ["Fay Cole,femi@mill.example,07700 900999,,", "femi@mill.example belongs to Femi Cole"],
  ["Lee Gone,lee@mill.example,,,spend", "was offboarded"],
  ["Desk,desk@mill.example,,,", "an agent's address"],
  ["Help,desk+help@mill.example,,,", "an agent's address"],
  ["Front Desk,front@mill.example,,,", "an agent's name"],
  ["A,,07700 900111,staff,legal", "needs an e-mail address"],
  ["A,a at mill.example,,,", "not an e-mail address"],
  ["A,,4.477E+11,,", "no e-mail address, phone number or handle"],
  [",a@mill.example,,,", "no name"],
  ["A,a@mill.example,,,spend up to 5,000", "more cells than the header"],
])("skips %s", async (row, reason) => {
  expect(await plan(`Name,Email,Phone,Kind,Scopes\n${row}`, {}, roster)).toMatchObject({
    people: [],
    skipped: [{ row: 2, reason: expect.stringContaining(reason) }],
  });
});

test("a limit that is missing never quietly becomes no limit", async () => {
  const planned = await plan(`Name,Email,Scopes,Spend limit
A,a@mill.example,spend,#N/A
B,b@mill.example,spend,
C,c@mill.example,spend,no limit`);
  expect(planned.skipped).toEqual([{ row: 2, name: "A", reason: "A formula on it gave #N/A" }]);
  expect(planned.notes).toMatchObject([{ row: 3, reason: expect.stringContaining("any amount") }]);
});

test("rows that share an identity are never joined", async () => {
  const planned = await plan(`Name,Email,Phone
A,a@mill.example,020 7946 0000
B,b@mill.example,020 7946 0000
A,a@mill.example,020 7946 0000
C,info@mill.example,
D,info@mill.example,`);
  expect(entriesOf(planned).map(({ identities }) => identities)).toEqual([
    ["a@mill.example"],
    ["b@mill.example"],
  ]);
  expect(planned.notes.map(({ row }) => row)).toEqual([2, 3]);
  expect(planned.skipped.map(({ reason }) => reason)).toEqual([
    "It repeats row 2",
    "info@mill.example is on rows 5 and 6, which differ",
    "info@mill.example is on rows 5 and 6, which differ",
  ]);
});
