import type { Rule } from "../rule";
import { classRule } from "./class";
import { directory } from "./directory";
import { duplicate } from "./duplicate";
import { evidence } from "./evidence";
import { flood } from "./flood";
import { hidden } from "./hidden";
import { hours } from "./hours";
import { identity } from "./identity";
import { leave } from "./leave";
import { paused } from "./paused";
import { rate } from "./rate";
import { suppression } from "./suppression";

export const RULES: readonly Rule[] = [
  paused,
  identity,
  suppression,
  directory,
  hours,
  leave,
  rate,
  flood,
  duplicate,
  evidence,
  hidden,
  classRule,
];
