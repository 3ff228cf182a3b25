// The owner tightens the Register, loosens it, and pauses it for a moment.
import { must } from "@/lib/contract/outcome";
import { perform } from "../../record/perform";
import { changeRegister } from "../../register/change-register";
import { readRegister } from "../../register/current-register";
import { pause, resume } from "../../register/pause";
import { type Scene, workdaysAgo } from "../scene";
import type { Stage } from "../stage";

async function change(stage: Stage, edit: object, reason: string): Promise<void> {
  const { version } = await readRegister(stage.app.read());
  must(await perform(stage.app, changeRegister, stage.as("imogen"), { ...edit, version, reason }));
}

export const HOUSE_RULES: Scene[] = [
  workdaysAgo(7, "07:35", (stage) =>
    change(
      stage,
      { saveClass: { name: "About allergens", when: { words: ["allergen", "allergy"] }, scope: "legal" } },
      "Our insurer wants a person to answer every question about allergens.",
    ),
  ),
  workdaysAgo(4, "07:20", async (stage) => {
    must(await perform(stage.app, pause, stage.as("imogen"), { reason: "Moving to the new mail server." }));
    await stage.wait(6);
    must(await perform(stage.app, resume, stage.as("imogen"), {}));
  }),
  workdaysAgo(2, "07:40", (stage) =>
    change(
      stage,
      { settings: { messagesPerAgentPerHour: 150 } },
      "More orders are coming in before the fair.",
    ),
  ),
];
