import { currencyCode } from "@/lib/contract/money";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { ImportChoices, RosterColumn, RosterField } from "@/lib/contract/roster";
import { excerpt } from "@/lib/contract/text";
import type { Table } from "@/lib/platform/table/read-table";
import { wordKey } from "@/lib/platform/table/tidy-cell";
import { quoted } from "./cell-fault";
import { keywords, kindOf } from "./read-keywords";

// Whole headings only: "Recovery Email" and "Manager Email" must never become identities.
const fieldOf = keywords<RosterField>({
  name: "name fullname displayname employeename staffname contactname person nom nombre nome naam",
  firstName: "firstname givenname forename first vorname prenom",
  lastName: "lastname familyname surname last nachname nomdefamille apellido apellidos",
  email: `email emails mail emailaddress emailaddresses primaryemail primaryemailaddress workemail businessemail
    companyemail emailwork primarysmtpaddress emailadresse adresseemail courriel correo`,
  otherEmail: "otheremail userprincipalname upn proxyaddresses alias aliases emailalias emailaliases",
  phone: `phone phones phonenumber telephone telephonenumber tel mobile mobilephone mobilenumber mobileno cell
    cellphone workphone businessphone officephone workmobile telefon telefono handy portable`,
  handle: "handle handles chathandle identity identities",
  slack: "slack slackid slackuserid slackmemberid",
  kind: "kind type role category relationship contacttype",
  scopes: "scope scopes approves canapprove approvalscopes",
  spendLimit: "spendlimit spendinglimit approvallimit limit upto spendupto maxspend spendband spendcap",
  currency: "currency",
  tags: "tag tags label labels",
  timeZone: "timezone tz",
  hours: "hours workinghours workhours officehours shifts",
  leave: "leave holiday holidays vacation timeoff away",
  leaveFrom: "leavefrom leavestart leavestartdate awayfrom holidayfrom holidaystart",
  leaveTo: "leaveto leaveuntil leaveend leaveenddate awayto awayuntil holidayto holidayend",
  accessUntil: "accessuntil accessends accessenddate",
  status: "status accountstatus employmentstatus active enabled accountenabled",
  blocked: "blocked blockcredential signinblocked suspended disabled archived inactive",
});

/** These headings are as often a job title, contracted hours or an allowance, so the values must agree. */
const VALUES_FIT: Partial<Record<RosterField, (cell: string) => boolean>> = {
  kind: (cell) => kindOf(cell) !== undefined,
  hours: (cell) => /\d ?(am|pm)? ?(-|–|to) ?\d/i.test(cell),
  leave: (cell) => /\d{4}|\d[/.-]\w+[/.-]\d/.test(cell),
};

const LONGEST_HEADING = 100;

function fieldNamed(heading: string): RosterField | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const bare = heading
    .replace(/\[[^[\]]*\]|\((required|optional|work|primary|s|[dmy/.-]{8,10}|\p{Sc})\)/giu, "")
    .replace(currencyInHeading(heading) ?? "", "");
  return fieldOf(bare.replace(/\d\s*$/, ""));
}

export function isRosterHeading(cell: string): boolean {
  return fieldNamed(cell) !== undefined;
}

/** The code or sign in a heading such as "Spend limit (EUR)". */
export function currencyInHeading(heading: string): string | undefined {
  const last = /(?:\b[A-Z]{3}|\p{Sc})(?=[)\]]?$)/iu.exec(heading)?.[0];
  return last?.length === 1 || currencyCode.safeParse(last?.toUpperCase()).success ? last : undefined;
}

/** What each column holds: the owner's word if they gave it, else what its heading is an alias of. */
export function matchColumns(table: Table, given: ImportChoices["columns"] = {}): Outcome<RosterColumn[]> {
  const corrections = new Map<number, RosterField | "ignore">();
  for (const [column, field] of Object.entries(given)) {
    const index = /^\d+$/.test(column)
      ? Number(column) - 1
      : table.headings.findIndex((heading) => wordKey(heading) === wordKey(column));
    if (!(index in table.headings)) return failure("invalid", `The file has no column ${quoted(column)}.`);
    corrections.set(index, field);
  }
  const value = table.headings.map((heading, index): RosterColumn => {
    if (/password|passwort|passcode|motdepasse|contrasena/.test(wordKey(heading))) {
      return { heading, field: null, recognised: false, example: "", secret: true };
    }
    const values = table.rows.map(({ cells }) => cells[index] ?? "").filter(Boolean);
    const known = recognise(heading, values);
    const field = corrections.get(index) ?? known;
    return {
      heading,
      field: field === "ignore" ? null : field,
      recognised: known !== null,
      example: excerpt(values[0] ?? "", 60),
      secret: false,
    };
  });
  return { ok: true, value };
}

function recognise(heading: string, values: readonly string[]): RosterField | null {
  const field = fieldNamed(heading);
  if (!field) return null;
  const fits = VALUES_FIT[field];
  return !fits || values.length === 0 || values.some(fits) ? field : null;
}
