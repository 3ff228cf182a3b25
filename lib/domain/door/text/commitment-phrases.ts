import { MONTH, WEEKDAY } from "./calendar-words";
import { NUMBER_IN_WORDS } from "./numbers";
import { anyOf } from "./patterns";

const COUNT = anyOf([String.raw`\d{1,4}(?:-\d{1,4})?`, NUMBER_IN_WORDS, "an?", "a few", "a couple of"]);
const LONG_SPAN = "(?:(?:working|business|calendar) )?(?:day|week|fortnight|month|quarter|year)s?";
const SPAN = `(?:${LONG_SPAN}|hours?|hrs?)`;
const CLOCK = String.raw`(?:\d\d?(?:[:.]\d\d)? ?[ap]\.?m|\d\d?:\d\d|noon|midday|midnight|lunchtime)`;
const SEASON = "(?:christmas|easter|new year|spring|summer|autumn|winter)";
const WE_WILL = "(?:i|we)(?:'ll| will| shall)";
/** Goes after "on" or "in": "I sent it on Monday" promises nothing. */
const NOT_PAST = String.raw`(?<!\b(?:was|were|sent|met|ran|spoke|saw|came|went|left|did|took|arrived|happened|called|joined|discussed|mentioned) (?:\w+ ){0,3}[io]n)`;

const DATES = [
  "tomorrow|eod|eow|eom|eoy|cob|close of (?:business|play)|(?:year|month|quarter)[ -]end",
  String.raw`(?:in|by|for|until|during|before|early|late|of) (?:q[1-4]|h[12])|q[1-4] (?:fy ?)?(?:20)?\d\d`,
  `(?:by|before|until|till|on${NOT_PAST}|from|next|this|for|starting) (?:next |this )?${WEEKDAY}(?!'s)`,
  `(?:by|before|until|till|in${NOT_PAST}|from|next|each|every|early|mid|late|end of|start of)[ -](?:the )?(?:${MONTH}|${SEASON})`,
  String.raw`(?:by|before|until|till) (?:${CLOCK}|today|tonight|then|this \w+|20\d\d)|no later than|at the latest`,
  String.raw`(?:by|before|until|till|on|from) the \d\d?(?:st|nd|rd|th)(?! floor)`,
  "next (?:week|month|quarter|year)|end of (?:the |this |next )?(?:day|week|month|quarter|year)|week commencing",
  `(?:within|in${NOT_PAST}|inside) (?:the next )?${COUNT} ${SPAN}`,
  String.raw`(?:will|ll|shall|ready|ships?|arrives?|starts?|due)(?: \w+){0,5} (?:${WEEKDAY}(?!'s)|today|tonight|this (?:week|month|quarter|year))`,
  "deadlines?|due (?:date|on|by|in|today)|(?:is|are|falls?) due(?! to)|overdue|lead times?|valid (?:until|for|to)|expires",
];

const TERMS = [
  String.raw`net[ -]?\d{1,3}|(?:payment|credit|our|your|standard|these|agreed|contract) terms|terms (?:and|&) conditions|t&cs?`,
  String.raw`${COUNT}[ -]${LONG_SPAN}'? (?:\w+ )?(?:notice|contract|term|lease|agreement|trial|subscription|licen[cs]e|commitment)`,
  `(?:runs?|lasts?|fixed|locked|held) for ${COUNT} ${LONG_SPAN}`,
  String.raw`(?:minimum|fixed|initial)[ -]term|notice period|break clause|warrant(?:y|ies)|sla|service level|exclusiv(?:e rights?|ity)|indemni\w+|liable|binding`,
  String.raw`auto-?renew\w*|renews|payable|non-?refundable|(?:next|same)[ -]day`,
];

const PROMISES = [
  "guarantee[sd]?|promise[sd]?|(?:my|our) word|rest assured|assure you|consider it done|it's a deal|you have a deal",
  String.raw`(?:i|we)(?:'ve|'re|'m| \w+)? (?:commit|committed|undertake|pledge|agreed? to|accept|confirm that|hereby)`,
  String.raw`${WE_WILL} (?:\w+ly )?(?:deliver|ship|pay|refund|replace|sign|honou?r|cover|complete|finish|fix|supply|provide|ensure|make sure|match|hold|extend|renew|have (?:it|this|that|them))`,
  "will be (?:delivered|shipped|paid|refunded|replaced|completed|finished|fixed|ready|done|live)|will (?:ship|arrive)",
];

export const COMMITMENT_PHRASE = new RegExp(String.raw`\b${anyOf([...DATES, ...TERMS, ...PROMISES])}\b`);
