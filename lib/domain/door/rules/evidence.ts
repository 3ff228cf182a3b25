import { excerpt } from "@/lib/contract/text";
import { hold, pass, refuse, type Rule, someOf } from "../rule";

export const evidence: Rule = {
  name: "evidence",
  check({ act, context, reading, register }, { classes }) {
    const demanding = classes.find(({ needsVerifiedEvidence }) => needsVerifiedEvidence);
    if (demanding && !context.evidence.some(({ verified }) => verified)) {
      return refuse(`"${demanding.name}" needs a quote from an approved source, and none was verified.`);
    }
    if (act.effect === "payment") {
      // An invoice is seldom an approved source, so a payment's amount is marked but never refused.
      const [amount] = reading.figures;
      if (amount && amount.supportedBy !== null) return pass("A verified quote supports the amount.");
      return hold("No verified quote supports the amount.", ["figures"]);
    }
    if (act.recipients.length === 0 || reading.figures.length === 0) return pass("It states no figure.");

    const unsupported = new Set(
      reading.figures.filter(({ supportedBy }) => supportedBy === null).map(({ text }) => excerpt(text, 40)),
    );
    if (unsupported.size === 0) return pass("A verified quote supports every figure.");
    const reason = `No verified quote supports ${someOf([...unsupported])}.`;
    return register.unsupportedFigures === "refuse" ? refuse(reason) : hold(reason, ["figures"]);
  },
};
