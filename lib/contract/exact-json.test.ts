import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ExactJsonError, parseExactJson } from "./exact-json";

const parse = (text: string) => parseExactJson(text, 32);

test.each(
  `0 -0 0.0 0e999 0.1 1.50 1e3 1E+3 100e-2 0.00120 1e21 1e23 1000000000000000000000 9007199254740992
   0.30000000000000004 5e-324 -1.7976931348623157e308`.split(/\s+/),
)("the number %s is kept", (text) => {
  expect(parse(text)).toBe(Number(text));
});

test.each(
  `9007199254740993 -9007199254740993 18446744073709551616 1e400 -1e400 1e-400 4e-324
   0.1234567890123456789012 1.00000000000000000001 0.99999999999999999999`.split(/\s+/),
)("the number %s is refused", (text) => {
  expect(() => parse(`{"amount":${text}}`)).toThrow(
    `The number ${text} cannot be kept exactly and must be sent as a string (at $.amount, character 11).`,
  );
});

test.each([
  ["", "expected a value but found the end of the text (at $, character 1)"],
  ["[1,]", 'expected a value but found "]" (at $[1], character 4)'],
  ['{"a":1,}', 'expected a key in double quotes but found "}" (at $, character 8)'],
  ['{"a" 1}', 'expected ":" but found "1" (at $.a, character 6)'],
  ["[01]", 'expected "," or "]" but found "1" (at $, character 3)'],
  ["{} x", 'expected nothing more but found "x" (at $, character 4)'],
  ["-", "a minus sign has no digit after it"],
  ['{"a b":"c\\"', 'a string is never closed (at $["a b"], character 8)'],
  ['"\\x"', "a bad escape"],
  ['"a\nb"', "a raw line break"],
  ['[{"to":1,"to":2}]', 'The key "to" appears twice (at $[0].to, character 10)'],
  ['{"a":1,"\\u0061":2}', 'The key "a" appears twice'],
  ['{"__proto__":1}', 'The key "__proto__" is not allowed'],
  ['{"\\u005f_proto__":1}', 'The key "__proto__" is not allowed'],
  ['["\\u0000"]', 'a NUL character, "\\u0000" (at $[0], character 2)'],
  ['{"\\u0000":1}', "a NUL character"],
  ['"\\ud83d"', "a lone surrogate"],
  ['"\\ude00\\ud83d"', "a lone surrogate"],
  ['"\ud83d"', "a lone surrogate"],
])("%j is refused with its cause and place", (text, message) => {
  expect(() => parse(text)).toThrow(ExactJsonError);
  expect(() => parse(text)).toThrow(message);
});

test.each([
  '"😀\\ud83d\\ude00"',
  '"\\\\u0000"',
  '["\\\\","\\\\\\""]',
  '{"a":{"a":1},"b":{"a":"__proto__"}}',
  '{"constructor":1,"":2}',
])("%s only looks like a fault", (text) => expect(parse(text)).toEqual(JSON.parse(text)));

test("depth counts objects and arrays, and a million levels overflow nothing", () => {
  expect(parseExactJson('{"a":[1],"b":[]}', 2)).toEqual({ a: [1], b: [] });
  expect(() => parseExactJson('{"a":[[]]}', 2)).toThrow("more than 2 levels deep (at $.a[0], character 7)");
  expect(() => parse("[".repeat(1e6))).toThrow("more than 32 levels deep");
});

test("long strings, runs of escapes and long numbers are read", () => {
  for (const value of ["QUJD".repeat(7_500_000), '\\"'.repeat(500_000), "\\".repeat(1e6)]) {
    expect(parse(JSON.stringify(value)) === value).toBe(true);
  }
  expect(parse(`1.${"0".repeat(2e7)}`)).toBe(1);
});

test("long numbers are read in a process where V8 has given up optimising patterns", () => {
  const script = `import { parseExactJson } from "./lib/contract/exact-json";
    process.stdout.write(["1.", "2e"].map((start) => parseExactJson(start + "0".repeat(9e6), 1)).join());`;
  const args = ["--no-regexp-optimization", "--import=tsx", "--input-type=module", "--eval", script];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe("1,2");
});

test("a message stays short however long the fault", () => {
  expect(() => parse(`{"${"k".repeat(1e6)}":1.${"0".repeat(1e6)}1}`)).toThrow(/^The number .{0,200}$/);
});

const storable = fc
  .jsonValue({ maxDepth: 4, stringUnit: "grapheme" })
  .filter((value) => !JSON.stringify(value).includes('"__proto__":'));

test("whatever JSON.stringify writes is read back", () => {
  fc.assert(
    fc.property(storable, fc.constantFrom("", "\t", " \r"), (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      expect(parse(text)).toEqual(JSON.parse(text));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("after any edit, what is malformed is exactly what JSON.parse refuses", () => {
  const edit = fc.constantFrom("", ...'{}[]",:\\-+.eE01 \n\fut'.split(""));
  fc.assert(
    fc.property(storable, fc.nat(), fc.nat(1), edit, (value, pick, removed, inserted) => {
      const whole = JSON.stringify(value);
      const at = pick % whole.length;
      const text = whole.slice(0, at) + inserted + whole.slice(at + removed);
      const ours = errorOf(() => parse(text));
      const malformed = errorOf(() => JSON.parse(text)) !== undefined;
      expect(malformed ? ours instanceof ExactJsonError : !String(ours).includes("Malformed")).toBe(true);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

function errorOf(action: () => unknown): unknown {
  try {
    action();
    return undefined;
  } catch (error) {
    return error;
  }
}
