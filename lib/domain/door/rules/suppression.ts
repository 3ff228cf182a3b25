import { LIMITS } from "@/lib/contract/limits";
import { pass, refuse, type Rule, someOf, WRITES_TO_NOBODY } from "../rule";

export const suppression: Rule = {
  name: "suppression",
  check({ act, recipients }) {
    if (recipients.length === 0) return WRITES_TO_NOBODY;
    if (act.recipients.length > LIMITS.recipients) {
      return refuse(`It names more than ${LIMITS.recipients} recipients, which is the limit.`);
    }
    const listed = recipients.filter(({ suppressed }) => suppressed).map(({ identity }) => identity);
    if (listed.length === 0) return pass("No recipient is suppressed.");
    return refuse(`The suppression list covers ${someOf(listed)}. No approval can override it.`);
  },
};
