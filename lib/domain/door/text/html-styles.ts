type Declaration = [property: string, value: string];

const NAMED_BRIGHTNESS = new Map(
  Object.entries({ white: 1, yellow: 0.89, silver: 0.75, gray: 0.5, grey: 0.5, red: 0.3, green: 0.3 }).concat(
    Object.entries({ teal: 0.35, purple: 0.2, maroon: 0.15, blue: 0.11, navy: 0.06, black: 0 }),
  ),
);
const PIXELS_PER_UNIT: Record<string, number> = { px: 1, pt: 4 / 3, em: 16, rem: 16, "%": 0.16 };

/** From 0 for black to 1 for white; NaN for anything but a plain opaque colour. */
function brightness(colour: string): number {
  const hex = /^#(?:[\da-f]{3}){1,2}$/.test(colour) ? colour.slice(1) : undefined;
  const channels = hex
    ? hex.match(hex.length === 3 ? /./g : /../g)?.map((digits) => parseInt(digits.padEnd(2, digits), 16))
    : /^rgb\((\d{1,3}), ?(\d{1,3}), ?(\d{1,3})\)$/.exec(colour)?.slice(1).map(Number);
  if (!channels) return NAMED_BRIGHTNESS.get(colour) ?? NaN;
  const [red = 0, green = 0, blue = 0] = channels;
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

function pixels(length: string): number {
  const [, amount, unit = "px"] = /^(-?[\d.]{1,12})(px|pt|r?em|%)?$/.exec(length) ?? [];
  return Number(amount) * (PIXELS_PER_UNIT[unit] ?? 1);
}

function declarations(style: string): Declaration[] {
  return style
    .toLowerCase()
    .split(/[;{}]/)
    .map((declaration) => {
      const [property = "", value = ""] = declaration.replace("!important", "").split(":", 2);
      return [property.trim(), value.trim()];
    });
}

// Only dark ink and pale paper are kept, so no nesting can put text on its own colour. Relative font sizes
// go, because they shrink with each level.
function isHarmless([property, value]: Declaration): boolean {
  if (property === "color") return brightness(value) <= 0.55;
  if (property === "background-color") return brightness(value) >= 0.85;
  if (property === "font-size") return /p[xt]$/.test(value) && pixels(value) >= 10 && pixels(value) <= 48;
  if (property === "font-family")
    return /^[a-z ,'"-]{1,200}$/.test(value) && !/dings|symbol|blank/.test(value);
  if (property === "width") return /^(?:100|[1-9]\d)%$/.test(value);
  if (/^(?:padding|margin)(?:-(?:top|right|bottom|left))?$/.test(property)) {
    return /^(?:(?:0|auto|[1-4]?\dpx)(?: |$)){1,4}$/.test(value);
  }
  if (/^border(?:-(?:top|right|bottom|left))?$/.test(property))
    return /^[0-4]px solid #?[a-z\d]{3,12}$/.test(value);
  return (
    /^(?:font-(?:weight|style)|text-(?:align|decoration)|vertical-align|border-collapse)$/.test(property) &&
    /^(?:[a-z-]{1,20}|[1-9]00)$/.test(value) &&
    (property === "font-weight" || !/\d/.test(value))
  );
}

/** The declarations of a style attribute that can neither hide text nor load anything. */
export function harmlessStyle(style: string): string {
  return declarations(style)
    .filter(isHarmless)
    .map(([property, value]) => `${property}:${value}`)
    .join(";");
}

function hides([property, value]: Declaration): boolean {
  if (property === "display") return value === "none";
  if (property === "visibility") return value === "hidden" || value === "collapse";
  if (property === "opacity") return parseFloat(value) < 0.2;
  if (property === "color")
    return value === "transparent" || /^rgba\(.*, ?0(?:\.0\d*)?\)$/.test(value.slice(0, 40));
  if (property === "font-size") return pixels(value) < 5;
  if (/^(?:max-)?(?:height|width)$/.test(property)) return !value.endsWith("%") && pixels(value) <= 1;
  if (/^(?:text-indent|(?:margin-)?(?:left|top))$/.test(property)) return pixels(value) <= -100;
  return property === "mso-hide" || property === "clip" || property === "clip-path";
}

/** How an element's text looks, as far as hiding goes. Colours are brightnesses. */
export type Look = { concealed: boolean; ink: number; paper: number };

export const PLAIN_LOOK: Look = { concealed: false, ink: 0, paper: 1 };

export function lookInside(parent: Look, attributes: Record<string, string>): Look {
  const { style = "", color, bgcolor, hidden } = attributes;
  if (!style && !color && !bgcolor && hidden === undefined) return parent;
  const look = { ...parent, concealed: parent.concealed || hidden !== undefined };
  const older = `${color ? `color:${color};` : ""}${bgcolor ? `background:${bgcolor};` : ""}`;
  for (const [property, value] of declarations(older + style)) {
    if (hides([property, value])) look.concealed = true;
    if (property === "color") look.ink = brightness(value);
    if (property === "background" || property === "background-color") look.paper = brightness(value);
  }
  return look;
}

export function isUnseen({ concealed, ink, paper }: Look): boolean {
  return concealed || Math.abs(ink - paper) < 0.08;
}

export function sheetCanHide(css: string): boolean {
  return declarations(css).some(hides);
}
