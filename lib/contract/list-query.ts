import { z } from "zod";
import { prose } from "./text";

const optionalText = prose(300).optional().catch(undefined);

/** What a list's address may ask for. Anything odd in it gives the plain first page. */
export const listQuery = z.object({ q: optionalText, cursor: optionalText });
