import { isDemoFolder } from "@/lib/domain/demo/demo-marker";
import { OperatorError } from "@/lib/platform/operator-error";
import { readSettings, type Settings } from "@/lib/platform/settings";

/** The settings for a process that does a real company's work. */
export function realSettings(): Settings {
  const settings = readSettings(process.env);
  if (isDemoFolder(settings.dataDir)) {
    throw new OperatorError(
      `${settings.dataDir} is the demo's folder, which gets wiped. Set COUNTERSIGN_DATA to another.`,
    );
  }
  return settings;
}
