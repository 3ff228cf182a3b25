import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson } from "./canonical";

test("keys sort by UTF-16 code unit, even those that look like numbers", () => {
  expect(canonicalJson({ "\ufb33": 1, "😀": 2, b: 3, 10: 4, 9: 5 })).toBe(
    '{"10":4,"9":5,"b":3,"😀":2,"\ufb33":1}',
  );
});

test("numbers have one spelling and undefined properties are left out", () => {
  expect(canonicalJson({ a: [-0, 1e21, 1e-7, 100.0], b: undefined })).toBe('{"a":[0,1e+21,1e-7,100]}');
});

test.each([
  [undefined, /no JSON form/],
  [{ a: Number.NaN }, /NaN/],
  [[Infinity], /Infinity/],
  [{ a: "\ud800" }, /surrogate/],
])("refuses what JSON cannot carry: %#", (value, message) => {
  expect(() => canonicalJson(value)).toThrow(message);
});

test("the order in which keys were written makes no difference", () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), (value) => {
      const text = canonicalJson(value);
      expect(canonicalJson(Object.fromEntries(Object.entries(value).reverse()))).toBe(text);
      expect(canonicalJson(JSON.parse(text))).toBe(text);
    }),
    { seed: 1 },
  );
});
