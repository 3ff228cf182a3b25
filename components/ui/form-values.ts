/** Every value of a field that is not blank. */
export function textsOf(data: FormData, name: string): string[] {
  return data.getAll(name).flatMap((value) => (typeof value === "string" && value.trim()) || []);
}

/** A field's text, or nothing where it is blank or absent. */
export function optionalOf(data: FormData, name: string): string | undefined {
  return textsOf(data, name)[0];
}

export function textOf(data: FormData, name: string): string {
  return optionalOf(data, name) ?? "";
}

/** Zero where it is blank. */
export function numberOf(data: FormData, name: string): number {
  return Number(textOf(data, name));
}

/** Several values typed with commas or semicolons, or on lines of their own. */
export function listOf(data: FormData, name: string): string[] {
  return textOf(data, name)
    .split(/[\n,;]/)
    .flatMap((item) => item.trim() || []);
}

/** A picker with nothing chosen still sends a file, with no name. */
export function filesOf(data: FormData, name: string): File[] {
  return data.getAll(name).filter((value): value is File => value instanceof File && value.name !== "");
}
