// Every screen, and a lone submit, as the history grows, always with 10,000 people and 10,000 drafts waiting.
//   BENCH_SIZES    the numbers of drafts in the history
//   BENCH_SAMPLES  how often each screen is timed
//   BENCH_ONLY     times just the screens whose path has this in it
//   BENCH_DATA     a folder in which to keep the installations for the next run
import { percentile } from "./harness/measure";
import { SCREENS } from "./scale/screens";
import { serveCompany } from "./scale/serve-company";
import { timeScreens } from "./scale/time-screens";
import { timeSubmit } from "./scale/time-submit";

const TARGET_MS = 100;

export async function run(): Promise<void> {
  const { BENCH_SIZES = "10000,100000,1000000", BENCH_SAMPLES = "60", BENCH_ONLY = "" } = process.env;
  const screens = SCREENS.filter(({ path }) => path.includes(BENCH_ONLY));
  const table: Record<string, Record<string, string>> = {};
  for (const size of BENCH_SIZES.split(",").map(Number)) {
    const column = `${size.toLocaleString("en")} drafts`;
    function report(what: string, times: number[]): void {
      table[what] = { ...table[what], [column]: `${percentile(times, 0.5)} / ${percentile(times, 0.95)}` };
    }
    const company = await serveCompany(size);
    try {
      if (!BENCH_ONLY) {
        const { here, empty } = await timeSubmit(company);
        report("a lone submit", here);
        report("the same on an empty database", empty);
      }
      const timed = [...(await timeScreens(company, screens, Number(BENCH_SAMPLES)))];
      for (const [path, times] of timed) report(path, times);
      const slow = timed.filter(([, times]) => percentile(times, 0.95) >= TARGET_MS);
      console.log(`${column}: ${slow.length} of ${timed.length} screens miss ${TARGET_MS} ms at p95`);
    } finally {
      await company.close();
    }
  }
  console.log(`Milliseconds, median / p95, of ${BENCH_SAMPLES} samples a screen`);
  console.table(table);
}
