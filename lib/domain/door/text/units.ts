import { fold } from "./fold";
import { anyOf, anySpelling } from "./patterns";

/** What a number counts: a currency code, "%", or "" for money in no named currency. */
export type Unit = { code: string; power: number };

const CODES =
  "GBP USD EUR JPY CNY INR CHF AUD CAD NZD SGD HKD SEK NOK DKK ISK PLN CZK HUF RON BGN TRY RUB UAH ILS AED SAR QAR KWD BHD OMR JOD EGP MAD ZAR NGN KES GHS BRL MXN ARS CLP COP KRW TWD THB VND IDR MYR PHP PKR BDT LKR BTC";

/** Codes that are also everyday words or names, and count only in capitals. */
export const CAPITALS_ONLY: ReadonlySet<string> = new Set(["try", "rub", "ron", "mad", "cop"]);

/** Written on either side of the number. */
const SIGNS = {
  GBP: "£",
  USD: "$,us$",
  EUR: "€",
  JPY: "¥",
  CNY: "rmb,cn¥",
  INR: "₹,rs,rs.",
  AUD: "a$,au$",
  CAD: "c$,ca$",
  NZD: "nz$",
  SGD: "s$",
  HKD: "hk$",
  BRL: "r$",
  MXN: "mx$",
  KRW: "₩",
  RUB: "₽",
  TRY: "₺",
  ILS: "₪",
  NGN: "₦",
  UAH: "₴",
  PHP: "₱",
  THB: "฿",
  VND: "₫",
  BTC: "₿",
  PLN: "zł",
  CZK: "kč",
  AED: "د.إ",
  SAR: "ر.س",
  KR: "kr,kr.",
};

/** Written after the number. */
const NAMES = {
  GBP: "pound,pounds,pounds sterling,british pounds,sterling,quid",
  USD: "dollar,dollars,us dollars,bucks,دولار",
  AUD: "australian dollars",
  CAD: "canadian dollars",
  EUR: "euro,euros,يورو",
  JPY: "yen,円",
  CNY: "yuan,renminbi,元",
  INR: "rupee,rupees,रुपये,रुपए",
  CHF: "francs,swiss francs,franken",
  KRW: "원",
  RUB: "roubles,rubles,руб,рублей",
  ILS: "shekels,שקל,שקלים",
  AED: "dirham,dirhams,درهم",
  SAR: "riyal,riyals,ريال",
  ZAR: "rand",
  NGN: "naira",
  BRL: "reais",
  PLN: "zloty,zlotys",
  THB: "baht",
  KR: "kronor,kroner",
  PESO: "peso,pesos",
  DINAR: "dinar,dinars,دينار",
  "%": "%,percent,per cent,pct,percentage points,prozent,pour cent,por ciento",
};

function spellings(table: Record<string, string>, power = 0): [string, Unit][] {
  return Object.entries(table).flatMap(([code, list]) =>
    list.split(",").map((spelling): [string, Unit] => [fold(spelling), { code, power }]),
  );
}

const signs = new Map([
  ...CODES.split(" ").map((code): [string, Unit] => [code.toLowerCase(), { code, power: 0 }]),
  ...spellings(SIGNS),
]);
const names = new Map([
  ...spellings(NAMES),
  ...spellings({ GBP: "pence", USD: "cent,cents,¢", "%": "basis points" }, -2),
  ...spellings({ "": "grand" }, 3),
]);
const PENCE: Unit = { code: "GBP", power: -2 };

export function unitSpelt(spelling: string): Unit | undefined {
  return spelling === "p" ? PENCE : (signs.get(spelling) ?? names.get(spelling.replace(/\s+/g, " ")));
}

const signAfter = anySpelling([...signs.keys()].filter((sign) => !sign.endsWith(".")));
// Looking backwards, V8 does not keep the order of plain alternatives, and would take "$" out of "C$".
const longSigns = anySpelling([...signs.keys()].filter((sign) => sign.length > 1));
const shortSigns = anySpelling([...signs.keys()].filter((sign) => sign.length === 1));
const wordEnds = "(?:(?<![a-z])|(?![a-z]))";

/** A currency before a number. Letters must start a word, so that "cars 40" holds no rupees. */
export const UNIT_BEFORE = `(?:(?<![a-z])|(?![a-z]))(${longSigns}|${shortSigns})`;

/** A unit after a number, unless it belongs to the next one, as in "item 3 £20". "1080p" is not pence. */
export const UNIT_AFTER = anyOf([
  anySpelling(names.keys()) + wordEnds,
  String.raw`${signAfter}${wordEnds}(?:(?! ?\d)|(?<=\d\D{1,3})(?<! \D{1,3})(?= )|(?= \d[\d.,]{0,20} ?${signAfter}(?! ?\d)))`,
  String.raw`(?<=(?<!\d)\d{1,2})p\b(?!\.m)`,
]);
