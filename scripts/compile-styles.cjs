// The loader that next.config.ts runs on the style sheet. Next runs PostCSS only on CSS that it will link itself.
const tailwind = require("@tailwindcss/postcss");
const postcss = require("postcss");

/** @this {{ resourcePath: string, addDependency(file: string): void, addContextDependency(folder: string): void }} */
module.exports = async function compileStyles(/** @type {string} */ source) {
  const { css, messages } = await postcss([tailwind()]).process(source, { from: this.resourcePath });
  for (const { type, file, dir } of messages) {
    if (type === "dependency") this.addDependency(String(file));
    if (type === "dir-dependency") this.addContextDependency(String(dir));
  }
  return css;
};
