"use client";

import { LoaderCircle, Search } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { debounce, parseAsString, useQueryStates } from "nuqs";
import { type ReactNode, useEffect, useEffectEvent, useRef, useTransition } from "react";
import { cn } from "./class-names";
import { HiddenFields, Input, Select } from "./field";

type UrlParam = { value: string; set: (value: string, waitMs?: number) => void; pending: boolean };

/** One query parameter. Changing it drops the page cursor, which belonged to the old results. */
function useUrlParam(param: string, shallow: boolean): UrlParam {
  const [pending, startTransition] = useTransition();
  const [values, setValues] = useQueryStates(
    { [param]: parseAsString, cursor: parseAsString },
    { shallow, startTransition },
  );
  return {
    value: values[param] ?? "",
    set: (value, waitMs) =>
      void setValues(
        { [param]: value || null, cursor: null },
        { limitUrlUpdates: waitMs && !shallow ? debounce(waitMs) : undefined },
      ),
    pending,
  };
}

type FilterProps = {
  label: string;
  /** Changes the URL without asking the server for the page again. */
  shallow?: boolean;
  className?: string;
};

export function SearchInput({
  label,
  param = "q",
  shallow = false,
  className,
}: FilterProps & { param?: string }): ReactNode {
  const { value, set, pending } = useUrlParam(param, shallow);
  const others = [...useSearchParams()].filter(([name]) => name !== param && name !== "cursor");
  const field = useRef<HTMLInputElement>(null);
  const takeUpTyping = useEffectEvent(
    () => field.current!.value !== field.current!.defaultValue && set(field.current!.value),
  );
  useEffect(() => void takeUpTyping(), []);
  return (
    // Until the scripts arrive, Enter asks for the page again. They then take up whatever has been typed.
    <form onSubmit={(event) => event.preventDefault()} className={cn("relative w-full md:w-72", className)}>
      <HiddenFields entries={others} />
      <span className="pointer-events-none absolute inset-y-0 start-2.5 flex items-center text-muted">
        {pending ? <LoaderCircle className="animate-spin" /> : <Search />}
      </span>
      <Input
        ref={field}
        type="search"
        name={param}
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        enterKeyHint="search"
        value={value}
        onChange={(event) => set(event.target.value, 250)}
        className="ps-8"
      />
    </form>
  );
}

type FilterSelectProps = FilterProps & {
  param: string;
  /** The choice that filters nothing, such as "All kinds". */
  all: string;
  options: readonly { value: string; label: string }[];
};

export function FilterSelect({
  label,
  param,
  all,
  options,
  shallow = false,
  className,
}: FilterSelectProps): ReactNode {
  const { value, set } = useUrlParam(param, shallow);
  return (
    <Select
      aria-label={label}
      value={value}
      onChange={(event) => set(event.target.value)}
      className={cn("max-md:flex-1 max-md:basis-36 md:max-w-52", className)}
    >
      <option value="">{all}</option>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </Select>
  );
}
