import { NUMBER_IN_WORDS } from "./numbers";
import { anyOf } from "./patterns";

const DIGITS = String.raw`\d[\d.,]{0,14}(?<=\d)(?:k|m|bn)?`;
const NUMBER = anyOf([DIGITS, NUMBER_IN_WORDS]);
/** What follows a bare sum of money, as opposed to the thing that a count counts. */
const STANDS_ALONE = String.raw`(?= ?(?:$|[.,;!?)](?!\d))| (?:each|all|plus|per|an?|for|if|flat|net|total|including|but|and|or|now|instead)\b)`;
const PERIOD = "(?:hour|hr|day|night|week|wk|month|mo|quarter|year|yr|annum)";
const BILLED_UNIT = `(?:${PERIOD}|head|person|seat|user|unit|item|piece|licen[cs]e)`;
const MONEY_WORD =
  "(?:price[sd]?|pricing|costs?|costing|fees?|charges?d?(?<!in charge|on charge)|quoted?|quotation|budget|deposit|retainer|salary|pay(?! attention)|paid|payment|invoiced|bill|billed|owes?d?|worth(?! \\w+ing)|premium|commission|surcharge|rent|balance|credit|(?:our|my|your|day|daily|hourly) rates?)";

/** Words that make a percentage a matter of money. */
export const MONEY_CONTEXT = new RegExp(
  String.raw`\b(?:${MONEY_WORD}|off|save|savings?|cheaper|reduc\w+|deduct\w*|less|lower|knock|offer\w*|give you|margin|mark-?up|interest|apr|vat|tax|uplift|invoices?|orders?|upfront)\b`,
);

export const PRICE_PHRASE = new RegExp(
  String.raw`\b` +
    anyOf([
      String.raw`(?:discount|rebate|refund|reimburs|waive)\w*|cashback|money[ -]back|complimentary|gratis|pro bono|bogof`,
      "coupons?|vouchers?|promo(?:tional)? codes?|credit note|rabatt|descuento|remise de",
      String.raw`(?:half|full|cut|cost|special|reduced|best|lower|same|fixed|trade|sale)[ -](?:the )?(?:price|rate|fee|cost)s?|price[ -](?:match|cut|drop|rise|increase|freeze)\w*`,
      "(?:half|third|quarter) off|mates'? rates|on the house|at cost|(?:two|three|2|3)[ -]for[ -](?:the price of )?(?:one|two|1|2)",
      String.raw`(?:no|without|zero|free of) (?:[\w-]+ )?(?:charge|cost|fee)s?|(?:not|won't|never) (?:be )?(?:charg|bill|invoic|cost)\w*`,
      String.raw`for free|(?:one|1|months?|weeks?|year) free|free (?:\w+ )?(?:trial|delivery|shipping|postage|upgrade|months?|installation|samples?|gift|licen[cs]es?|returns)`,
      String.raw`(?:is|are|it's|be|comes?) (?:\w+ly )?free(?<!(?:i'll|i will|we|you|he|she|they|(?:room|desk|bay)(?: \w+)?) \w+ free)(?! (?:to|at|after|from|until|all|now|today|tomorrow|this|then)\b)`,
      String.raw`(?:match|beat|drop|lower|reduce|cut|raise|halve|double|freeze)\w* (?:\S+ ){0,3}(?:price|fee|cost)s?|throw in`,
      String.raw`${MONEY_WORD}(?::| ?=)? (?:[a-z']+ ){0,4}${DIGITS}`,
      String.raw`${MONEY_WORD} (?:[a-z']+ ){0,4}${NUMBER}${STANDS_ALONE}`,
      String.raw`(?:do|sell|have|get|supply|deliver|build|take|buy|yours|go|settle)(?: \S+){0,5} for (?:just |only |about |around )?${NUMBER}${STANDS_ALONE}`,
      String.raw`(?:comes? to|works? out at|call it|offer(?: you| of)?|come down to|go as low as|total(?: is| of|:)|knock) (?:just |about |around )?${NUMBER}${STANDS_ALONE}`,
      `(?:(?:can|could) do|accept|(?:go|drop|come) (?:down |up )?to|meet (?:you )?at|(?:that|it)(?:'ll| will| would) be) (?=[\\d,.]{3})${DIGITS}${STANDS_ALONE}`,
      String.raw`(?<![\d.,])\d[\d.]{0,5}k${STANDS_ALONE}`,
      String.raw`(?=\d)(?<![\d.,]|(?:get|receive|handle|process|send|see)s? (?:\w+ )?)${DIGITS}(?: ?/ ?| per | an? )${BILLED_UNIT}`,
      `how (?:does|would) ${NUMBER} sound|(?:list|rrp|for you)(?: is| it's|:) ${NUMBER}${STANDS_ALONE}`,
      String.raw`(?<![\d.,])${DIGITS} (?:each|apiece|all[ -]in|off|pcm|pppn|pp|upfront|for the lot)`,
    ]) +
    String.raw`\b`,
);
