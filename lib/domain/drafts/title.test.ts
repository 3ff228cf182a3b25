import { expect, test } from "vitest";
import { tool } from "@/test/company";
import { titleOf } from "./title";

test.each([
  ["change_bank_details", "Change bank details"],
  ["issueRefund", "Issue refund"],
  ["crm.contacts/add-VAT", "Crm contacts add VAT"],
  ["crm__find_contact", "Find contact (crm)"],
  ["mcp__mail__send", "Send (mail)"],
  ["Bash", "Bash"],
  ["__", "__"],
])("the tool %s is titled %s", (name, title) => {
  expect(titleOf(tool(name))).toBe(title);
});
