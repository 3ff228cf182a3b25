// Builds the stand-alone client, which depends on nothing, and packs it:
//   node scripts/build-client.mjs [FOLDER]   gives FOLDER/package/ and FOLDER/countersign-client.tgz
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build } from "esbuild";
import project from "../package.json" with { type: "json" };

const root = join(import.meta.dirname, "..");
const folder = resolve(process.argv[2] ?? join(root, "dist/client"));
const out = join(folder, "package");

/** Each import path of the package, with its source. */
const MODULES = {
  index: "lib/client/package-entry",
  "ai-sdk": "lib/client/adapters/ai-sdk",
  langgraph: "lib/client/adapters/langgraph",
  "openai-agents": "lib/client/adapters/openai-agents",
  verify: "lib/client/verifier/verify-export",
};
/** What the hook loads only for some calls. */
const HOOK_PARTS = {
  "ask-server": "lib/client/hook/ask-server",
  "set-up-hook": "lib/client/hook/set-up-hook",
};
const FRAMEWORKS = {
  "@langchain/core": "^1",
  "@langchain/langgraph": "^1",
  "@openai/agents": ">=0.20",
  ai: ">=6",
};

/**
 * Zod's translations of its messages would be half of the package.
 * @type {import("esbuild").Plugin}
 */
const ENGLISH_ONLY = {
  name: "english-only",
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

/** @type {import("esbuild").Plugin} */
const HOOK_PARTS_APART = {
  name: "hook-parts-apart",
  setup: (bundler) =>
    bundler.onResolve({ filter: new RegExp(`^./(${Object.keys(HOOK_PARTS).join("|")})$`) }, ({ path }) => ({
      path: `${path}.js`,
      external: true,
    })),
};

rmSync(out, { recursive: true, force: true });
const bundled = await bundle();
writeTypes();
writeLicences(bundled);
writeManifest();
const packed = execFileSync("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder], {
  cwd: out,
  encoding: "utf8",
});
renameSync(join(folder, packed.trim()), join(folder, "countersign-client.tgz"));

/** Returns the names of the packages whose code went in. */
async function bundle() {
  const common = /** @type {const} */ ({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20.19",
  });
  await build({
    ...common,
    entryPoints: ["./lib/client/hook/hook-program.ts"],
    outfile: join(out, "hook.cjs"),
    format: "cjs",
    define: { "import.meta.filename": "__filename" },
    plugins: [HOOK_PARTS_APART],
  });
  const { metafile } = await build({
    ...common,
    entryPoints: Object.entries({ ...MODULES, ...HOOK_PARTS, command: "lib/client/command" }).map(
      ([name, source]) => ({
        in: `./${source}.ts`,
        out: name,
      }),
    ),
    outdir: out,
    external: Object.keys(FRAMEWORKS),
    splitting: true,
    format: "esm",
    metafile: true,
    plugins: [ENGLISH_ONLY],
  });
  const names = Object.keys(metafile.inputs).map(
    (file) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1],
  );
  return [...new Set(names.filter((name) => name !== undefined))];
}

/** Copies the declarations that the entry points reach, zod's among them, so that they stand alone too. */
function writeTypes() {
  const emitted = join(folder, "emitted");
  const config = join(folder, "tsconfig.json");
  const compilerOptions = {
    noEmit: false,
    incremental: false,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    rootDir: root,
    outDir: emitted,
    typeRoots: [join(root, "node_modules/@types")],
  };
  const files = Object.values(MODULES).map((source) => join(root, `${source}.ts`));
  writeFileSync(
    config,
    JSON.stringify({ extends: join(root, "tsconfig.json"), compilerOptions, files, include: [] }),
  );
  execFileSync(join(root, "node_modules/.bin/tsc"), ["--project", config], { stdio: "inherit" });

  // A Set's iterator also visits what is added along the way.
  const reached = new Set(Object.values(MODULES));
  for (const name of reached) {
    const from = name.startsWith("zod/") ? join(root, "node_modules") : emitted;
    const text = readFileSync(join(from, `${name}.d.ts`), "utf8").replace(
      /(from |import\(|import )"(zod|zod\/v4\/core|@\/[^"]+|\.[^"]+)"/g,
      (_all, lead, specifier) => {
        const target = locate(String(specifier), name);
        reached.add(target);
        return `${lead}"./${relative(dirname(name), target).replaceAll(sep, "/")}.js"`;
      },
    );
    mkdirSync(dirname(join(out, "types", name)), { recursive: true });
    writeFileSync(join(out, "types", `${name}.d.ts`), text);
  }
  for (const scratch of [emitted, config]) rmSync(scratch, { recursive: true });
}

/**
 * @param {string} specifier
 * @param {string} importer
 */
function locate(specifier, importer) {
  if (specifier.startsWith("zod")) return `${specifier}/index`;
  if (specifier.startsWith("@/")) return specifier.slice(2);
  return join(dirname(importer), specifier.replace(/\.js$/, ""));
}

/** @param {string[]} packages */
function writeLicences(packages) {
  const theirs = packages.toSorted().map((name) => {
    const home = join(root, "node_modules", name);
    const file = readdirSync(home).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} is bundled, but has no licence file`);
    return `This package includes ${name}, under this licence:\n\n${readFileSync(join(home, file), "utf8")}`;
  });
  writeFileSync(join(out, "LICENSE"), [readFileSync(join(root, "LICENSE"), "utf8"), ...theirs].join("\n\n"));
}

function writeManifest() {
  const exports = Object.entries(MODULES).map(
    ([name, source]) =>
      /** @type {const} */ ([
        name === "index" ? "." : `./${name}`,
        { types: `./types/${source}.d.ts`, default: `./${name}.js` },
      ]),
  );
  const manifest = {
    name: "countersign-client",
    version: project.version,
    description: "Put an AI agent behind Countersign: client, framework adapters, hook and verifier",
    license: project.license,
    type: "module",
    engines: project.engines,
    bin: { "countersign-client": "command.js" },
    exports: Object.fromEntries(exports),
    peerDependencies: FRAMEWORKS,
    peerDependenciesMeta: Object.fromEntries(
      Object.keys(FRAMEWORKS).map((name) => [name, { optional: true }]),
    ),
  };
  writeFileSync(join(out, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
