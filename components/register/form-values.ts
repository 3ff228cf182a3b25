/** A field's text, or nothing where it is blank or absent. */
export function textOf(data: FormData, name: string): string | undefined {
  const value = data.get(name);
  return (typeof value === "string" && value.trim()) || undefined;
}

/** A picker with nothing chosen still sends a file, with no name. */
export function filesOf(data: FormData, name: string): File[] {
  return data.getAll(name).filter((value): value is File => value instanceof File && value.name !== "");
}

/** Several values typed with commas or on lines of their own. */
export function listOf(data: FormData, name: string): string[] {
  return (textOf(data, name) ?? "")
    .split(/[,\n]/)
    .map((item) => item.trim())
    .filter(Boolean);
}
