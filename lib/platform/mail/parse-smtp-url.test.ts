import { expect, test } from "vitest";
import { parseSmtpUrl } from "./parse-smtp-url";

test.each([
  ["smtp://u:p@mail.example", 587, "required"],
  ["smtp://u:p@mail.example?requireTLS=false", 587, "required"],
  ["smtp://u:p@127.mail.example:25", 25, "required"],
  ["smtp://u:p@localhost.example", 587, "required"],
  ["smtp://u:p@10.0.0.5:25", 25, "required"],
  ["smtp://u:p@localhost:25", 25, "offered"],
  ["smtp://u:p@[::1]:25", 25, "offered"],
  ["smtp://mail.example:25", 25, "offered"],
  ["smtp://mail.example:25?ignoreTLS=true", 25, "never"],
  ["smtp://mail.example:465", 465, "implicit"],
  ["smtps://u:p@mail.example", 465, "implicit"],
])("%s is port %i with TLS %s", (url, port, tls) => {
  expect(parseSmtpUrl(url)).toMatchObject({ port, tls });
});

test.each([
  "smtp://u:hunter2@mail.example?ignoreTLS=true",
  "smtp://u:hunter2@mail.example?tls.rejectUnauthorized=false",
  "smtp://u:hunter2@mail.example?requireTLS=yes",
  "smtp://u:hunter2%@mail.example",
  "smtp://u:25/hunter2@mail.example",
  "smtp://u:25?hunter2@mail.example",
  "smtp://:hunter2@mail.example",
  "https://u:hunter2@mail.example",
  "hunter2",
])("refuses %s without quoting it", (url) => {
  expect(() => parseSmtpUrl(url)).toThrow(/^(?!.*hunter2)/);
});
