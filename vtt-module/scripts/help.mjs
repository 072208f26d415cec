// Renders the help's Markdown pages, which are in docs/help/<language>/, for the module.
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { marked } from "marked";

const folder = fileURLToPath(new URL("../../docs/help", import.meta.url));

/** Resolves `help:<language>` to that language's pages, by name: see `src/ui/help/pages.ts`. */
export const helpPages = {
  name: "help",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^help:/ }, ({ path }) => ({
      path: path.split(":")[1],
      namespace: "help",
    }));
    onLoad({ filter: /./, namespace: "help" }, async ({ path: language }) => {
      const pages = {};
      for (const name of await readdir(join(folder, language))) {
        const source = await readFile(join(folder, language, name), "utf8");
        pages[basename(name, ".md")] = page(withPunctuationKept(source));
      }
      return { contents: `export default ${JSON.stringify(pages)}`, loader: "js" };
    });
  },
};

function page(source) {
  const [head, ...sections] = source.split(/^(?=## )/m);
  return { title: head.match(/^# (.+)/)[1], sections: sections.map(section) };
}

function section(source) {
  const words = (key) => source.match(`<!-- ${key}: (.+) -->`)?.[1].split(" ") ?? [];
  const html = marked.parse(source.replace(/<!--.*-->/g, "").replace(/^#/gm, "##"));
  return { readers: words("for"), explains: words("explains"), html };
}

/** French sets a space inside its quotes and before some marks, where no line may break. */
function withPunctuationKept(source) {
  return source.replace(/ (?=[:;?!»%](\s|$|[.,*)]))|(?<=«) /g, "\u00a0");
}
