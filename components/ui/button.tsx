import { LoaderCircle } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./class-names";

const row = "w-full justify-start px-2 text-start font-normal hover:bg-wash";

const variants = {
  primary: "bg-ink text-on-ink shadow-xs hover:bg-ink/85",
  secondary: "border-line-strong bg-raised text-ink shadow-xs hover:bg-sunken",
  ghost: "text-muted hover:bg-wash hover:text-ink",
  danger: "border-danger/35 bg-raised text-danger shadow-xs hover:bg-danger-soft",
  /** A row of a `Menu`. */
  menu: `${row} gap-2.5 text-ink -outline-offset-2 max-md:text-base [&>svg]:text-muted`,
  /** For the shell's `tools`: a row in the sidebar, and its icon alone in a phone's top bar. */
  tool: `${row} gap-2.5 font-medium text-muted hover:text-ink max-lg:w-(--control) max-lg:justify-center max-lg:[&>span]:sr-only max-lg:[&>svg]:size-5 lg:h-8 lg:[&>span]:flex-1 lg:[&>span]:justify-between`,
};

const sizes = {
  sm: "h-(--control-sm) px-2.5",
  md: "h-(--control) px-3 max-md:px-4",
  lg: "h-10 px-4 text-base max-md:h-12",
  icon: "size-(--control-sm) [&>span]:sr-only",
};

export type ButtonLook = {
  variant?: keyof typeof variants;
  /** With `icon`, the children are read out but not shown. */
  size?: keyof typeof sizes;
  icon?: ReactNode;
  className?: string;
};

export function buttonClass({ variant = "secondary", size = "md", className }: ButtonLook = {}): string {
  return cn(
    "relative inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md border border-transparent text-sm font-medium whitespace-nowrap transition-colors select-none disabled:pointer-events-none disabled:opacity-50 aria-busy:cursor-progress print:hidden [&>span]:inline-flex [&>span]:items-center [&>span]:gap-2",
    sizes[size],
    variants[variant],
    className,
  );
}

export type ButtonProps = ComponentProps<"button"> & ButtonLook & { pending?: boolean };

export function Button({
  variant,
  size,
  icon,
  className,
  pending,
  type = "button",
  onClick,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      {...rest}
      // While pending it does nothing but is not `disabled`, which would drop the keyboard's place.
      type={pending ? "button" : type}
      onClick={pending ? undefined : onClick}
      aria-busy={pending || undefined}
      aria-disabled={pending || undefined}
      className={buttonClass({ variant, size, className })}
    >
      {pending ? <LoaderCircle className="animate-spin" /> : icon}
      <span>{children}</span>
    </button>
  );
}

type ButtonLinkProps = Omit<ComponentProps<"a">, "href"> & ButtonLook & { href: string; prefetch?: boolean };

export function ButtonLink({
  variant,
  size,
  icon,
  className,
  children,
  ...rest
}: ButtonLinkProps): ReactNode {
  // A download is not a page, so the router must neither prefetch nor render it.
  const Anchor = rest.download ? "a" : Link;
  return (
    <Anchor {...rest} className={buttonClass({ variant, size, className })}>
      {icon}
      <span>{children}</span>
    </Anchor>
  );
}
