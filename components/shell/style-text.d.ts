// A rule in next.config.ts makes this import the compiled text.
declare module "@/app/globals.css" {
  const css: string;
  export default css;
}
