import { z } from "zod";
import { entryType } from "./entry-type";

export const ACCESS_ENTRIES = {
  "access.denied": entryType("{actor} tried to {attempt} and was denied", { attempt: z.string() }),
};
