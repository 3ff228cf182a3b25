export function textOf(data: FormData, name: string): string {
  return textsOf(data, name)[0] ?? "";
}

/** Every value of a field that is not blank. */
export function textsOf(data: FormData, name: string): string[] {
  return data.getAll(name).flatMap((value) => (typeof value === "string" && value.trim()) || []);
}

export function listOf(data: FormData, name: string): string[] {
  return textOf(data, name)
    .split(/[\n,;]/)
    .flatMap((item) => item.trim() || []);
}

export function versionOf(data: FormData): number {
  return Number(textOf(data, "version"));
}
