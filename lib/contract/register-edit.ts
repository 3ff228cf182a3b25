import { z } from "zod";
import { draftClass } from "./draft-class";
import { toolName } from "./payload";
import { action, type RegisterSettings, registerSettings } from "./register";

/** Zod's own `partial` would fill in the default of every setting that was left out, and so reset it. */
const someSettings = z.strictObject(
  Object.fromEntries(
    Object.entries(registerSettings.shape).map(([key, setting]) => [key, setting.unwrap().optional()]),
  ),
) as z.ZodType<Partial<RegisterSettings>, Partial<z.input<typeof registerSettings>>>;

/** A change to the Register. Whatever it does not name stays as it is. */
export const registerEdit = z.strictObject({
  settings: someSettings.optional(),
  /** Without an id it is a new class. */
  saveClass: draftClass.partial({ id: true }).optional(),
  removeClass: draftClass.shape.id.optional(),
  saveAction: action.optional(),
  removeAction: toolName.optional(),
});
export type RegisterEdit = z.infer<typeof registerEdit>;
