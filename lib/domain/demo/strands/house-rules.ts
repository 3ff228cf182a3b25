// The owner tightens the Register, loosens it, and pauses it for a moment.
import { changeRegister } from "../../register/change-register";
import { readRegister } from "../../register/current-register";
import { pause, resume } from "../../register/pause";
import { type Scene, workdaysAgo } from "../scene";
import type { Stage } from "../stage";

async function change(stage: Stage, edit: object, reason: string): Promise<void> {
  const { version } = await readRegister(stage.app.read());
  await stage.does("imogen", changeRegister, { ...edit, version, reason });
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
    await stage.does("imogen", pause, { reason: "Moving to the new mail server." });
    await stage.wait(6);
    await stage.does("imogen", resume, {});
  }),
  workdaysAgo(2, "07:40", (stage) =>
    change(
      stage,
      { settings: { messagesPerAgentPerHour: 150 } },
      "More orders are coming in before the fair.",
    ),
  ),
];
