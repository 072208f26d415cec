// Bundles each host into OUT/<host>/, beside a copy of its assets.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, transformSync } from "esbuild";
import { bundling } from "./bundling.mjs";
import { helpPages } from "./help.mjs";

const src = fileURLToPath(new URL("../src", import.meta.url));
const out = process.argv[2] ?? fileURLToPath(new URL("../../bridge/web/static", import.meta.url));

/** Resolves `catalogue:<name>` to all the files `<name>.ftl` under these folders, joined. */
function catalogues(folders) {
  const setup = ({ onResolve, onLoad }) => {
    onResolve({ filter: /^catalogue:/ }, ({ path }) => ({
      path: path.split(":")[1],
      namespace: "catalogue",
    }));
    onLoad({ filter: /./, namespace: "catalogue" }, async ({ path }) => {
      const sources = [];
      for (const folder of folders) {
        for (const name of (await readdir(folder, { recursive: true })).sort()) {
          if (basename(name) === `${path}.ftl`) sources.push(await readFile(join(folder, name)));
        }
      }
      return { contents: sources.join("\n").replace(/^(#.*)?\n/gm, ""), loader: "text" };
    });
  };
  return { name: "catalogues", setup };
}

/** Drops the comments and spaces of `css` templates, and the indentation of `html` ones, which
 * minifying keeps. */
const compactTemplates = {
  name: "compact-templates",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = (await readFile(path, "utf8")).replace(/^ +/gm, "");
      const compact = (_, rules) =>
        `css\`${transformSync(rules, { loader: "css", minifyWhitespace: true, charset: "utf8" }).code.trim()}\``;
      return { contents: source.replace(/(?<=[\s[])css`([^`$\\]*)`/g, compact), loader: "ts" };
    }),
};

/** Has each file that is loaded on demand import `main`. esbuild makes a script for each set of
 * importers, so this gathers the first load in one, which compresses better than several. */
const gatherFirstLoad = (main) => ({
  name: "gather-first-load",
  setup: ({ onResolve, onLoad }) => {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { path: join(resolveDir, `${path}.ts`), namespace: "on-demand" }
        : undefined,
    );
    onLoad({ filter: /./, namespace: "on-demand" }, ({ path }) => ({
      contents: `import ${JSON.stringify(main)}; export * from ${JSON.stringify(path)};`,
      resolveDir: src,
    }));
  },
});

/** The built-in table is served over the GM's own line, so it is split into scripts that are
 * compressed ahead of time and named by their hash, for browsers to keep. */
async function buildPage(options) {
  const { metafile } = await build({
    ...options,
    outdir: join(options.outdir, "scripts"),
    entryNames: "[name]-[hash]",
    splitting: true,
    plugins: [gatherFirstLoad(options.entryPoints[0]), ...options.plugins],
    metafile: true,
  });
  const outputs = Object.entries(metafile.outputs);
  for (const [path] of outputs) {
    const code = await readFile(path);
    await writeFile(`${path}.gz`, gzipSync(code, { level: 9 }));
    await writeFile(`${path}.br`, brotliCompressSync(code));
  }
  const [main, { imports }] = outputs.find(([, each]) => each.entryPoint?.endsWith("main.ts"));
  const url = (path) => `static/builtin/scripts/${basename(path)}`;
  const tags = imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`)
    .concat(`<script type="module" src="${url(main)}"></script>`);
  const page = join(options.outdir, "index.html");
  await writeFile(page, (await readFile(page, "utf8")).replace(/<!--.*-->/, tags.join("")));

  // The service worker stores what a player may need: every script that is not the GM's alone.
  const scripts = new Set([main]);
  for (const script of scripts) {
    for (const { path } of metafile.outputs[script].imports) {
      if (!metafile.outputs[path].entryPoint?.endsWith("gm.ts")) scripts.add(path);
    }
  }
  const assets = ["page.css", "icon.svg"];
  const files = [...[...scripts].map(url), ...assets.map((name) => `static/builtin/${name}`)];
  const release = createHash("sha256").update(files.join());
  for (const name of ["index.html", ...assets]) {
    release.update(await readFile(join(options.outdir, name)));
  }
  const define = {
    FILES: JSON.stringify(files),
    RELEASE: `"${release.digest("hex").slice(0, 12)}"`,
  };
  // The bridge knows these workers by their names, and gives each a header of its own.
  await build({ ...options, define, entryPoints: [join(src, "hosts/builtin/workers/*.ts")] });
}

await rm(out, { recursive: true, force: true });
for (const host of await readdir(join(src, "hosts"))) {
  const folder = join(src, "hosts", host);
  const entry = join(folder, "main.ts");
  if (!existsSync(entry)) continue;
  const [assets, outdir] = [join(folder, "assets"), join(out, host)];
  if (existsSync(assets)) await cp(assets, outdir, { recursive: true });
  const plugins = [catalogues([join(src, "ui"), folder]), helpPages, compactTemplates];
  const options = { ...bundling, entryPoints: [entry], outdir, plugins, minify: true };
  await (host === "builtin" ? buildPage(options) : build(options));
}
