// npm run bench [NAME...]: each file beside this one that exports `run` is a benchmark.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { z } from "zod";

const benchmark = z.object({ run: z.function() });
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts") && file !== "main.ts" && !file.endsWith(".test.ts"))
  .map((file) => file.slice(0, -".ts".length));
const asked = process.argv.slice(2);
const names = asked.length === 0 ? ["cycles", "rest"] : asked.includes("all") ? all : asked;

const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark named ${unknown}. Choose from: all, ${all.join(", ")}.`);
  process.exit(1);
}
console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}`);
for (const name of names) {
  console.log(`\n# ${name}`);
  await benchmark.parse(await import(`./${name}.ts`)).run();
}
if (asked.length === 0) console.log(`\nMore: npm run bench -- ${all.join(" | ")} | all`);
process.exit();
