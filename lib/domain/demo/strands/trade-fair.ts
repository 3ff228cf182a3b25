// The owner brings in the buyers she met at a trade fair, from a spreadsheet.
import { must } from "@/lib/contract/outcome";
import { importRoster } from "../../directory/roster/import-roster";
import { planUpload } from "../../directory/roster/plan-upload";
import { fingerprintOf } from "../../directory/roster/preview-import";
import { type Scene, workdaysAgo } from "../scene";

const BUYERS = `Name,E-mail,Kind,Tags
Ottilie Baines,ottilie@ferry-house.example,client,trade fair
Kwame Asante,kwame@reading-room.example,client,trade fair
Signe Holm,signe@holm-bakery.example,client,trade fair`;

export const TRADE_FAIR: Scene[] = [
  workdaysAgo(8, "17:40", async (stage) => {
    const upload = { file: new File([BUYERS], "trade-fair-buyers.csv"), choices: {} };
    const fingerprint = fingerprintOf(must(await planUpload(stage.app, upload)).plan);
    await stage.does("imogen", importRoster, { ...upload, fingerprint });
  }),
];
