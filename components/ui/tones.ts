export type Tone = "neutral" | "accent" | "success" | "warning" | "danger";

/** Each tone as a soft ground with its own text colour. */
export const tones: Record<Tone, string> = {
  neutral: "bg-wash text-muted",
  accent: "bg-accent-soft text-accent",
  success: "bg-success-soft text-success",
  warning: "bg-warning-soft text-warning",
  danger: "bg-danger-soft text-danger",
};
