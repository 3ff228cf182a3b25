import { hold, pass, type Rule } from "../rule";

const MOST_FINDINGS = 5;

export const hidden: Rule = {
  name: "hidden",
  check({ act, reading }) {
    if (act.effect === "read") return pass("It only reads.");
    if (reading.hidden.length === 0) return pass("It reads as what it is.");
    return hold(reading.hidden.slice(0, MOST_FINDINGS).join(" "), ["text"]);
  },
};
