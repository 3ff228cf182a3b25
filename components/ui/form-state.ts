"use client";

import { createContext, use } from "react";

type FormState = { pending: boolean; errors: Record<string, string>; clearFailure?: () => void };

export const FormStateContext = createContext<FormState>({ pending: false, errors: {} });

/** The enclosing form's error for a field, or for the first faulty part of it, such as `to.2`. */
export function useFieldError(name: string | undefined): string | undefined {
  const { errors } = use(FormStateContext);
  return Object.entries(errors).find(([path]) => name !== undefined && isWithin(path, name))?.[1];
}

export function isWithin(path: string, name: string): boolean {
  return path === name || path.startsWith(`${name}.`);
}
