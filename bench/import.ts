// Seconds to preview a roster, to import it, and to import it again.
import { LIMITS } from "@/lib/contract/limits";
import { must } from "@/lib/contract/outcome";
import { OPERATOR } from "@/lib/domain/directory/caller";
import { exportRoster } from "@/lib/domain/directory/roster/export-roster";
import { importRoster } from "@/lib/domain/directory/roster/import-roster";
import { planUpload } from "@/lib/domain/directory/roster/plan-upload";
import { previewImport } from "@/lib/domain/directory/roster/preview-import";
import { perform } from "@/lib/domain/record/perform";
import { wholeText } from "@/test/whole-text";
import { openBenchInstallation } from "./harness/bench-installation";

function roster(people: number): File {
  const rows = Array.from({ length: people }, (_, n) => {
    const authority = n % 100 === 0 ? '"pricing, spend",5000' : ",";
    return `Person ${n},p${n}@harbour.example,07800 ${100_000 + n},Mon-Fri 09:00-17:30,${authority}\n`;
  });
  return new File([`Name,E-mail,Mobile,Hours,Scopes,Spend limit\n${rows.join("")}`], "roster.csv");
}

async function timed<T>(step: string, work: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const value = await work();
  console.log(`  ${step}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  return value;
}

export async function run(): Promise<void> {
  for (const people of [10_000, LIMITS.importRows]) {
    console.log(`${people.toLocaleString("en")} people`);
    const bench = await openBenchInstallation();
    const { app } = bench;
    const upload = { file: roster(people), choices: { kinds: { "harbour.example": "staff" as const } } };
    const preview = async () => previewImport(must(await planUpload(app, upload)).plan, 1000);
    try {
      const { fingerprint } = await timed("preview", preview);
      const { added } = must(
        await timed("import", () => perform(app, importRoster, OPERATOR, { ...upload, fingerprint })),
      );
      const { unchanged } = await timed("preview again", preview);
      if (added !== people || unchanged !== people)
        throw new Error(`${added} were added, and ${unchanged} found again`);
      await timed("export", () => wholeText(exportRoster(app.db)));
    } finally {
      await bench.close();
    }
  }
  console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}
