// Writes the module's message types and limits from schemas/. With --check, fails if they are stale.
import { readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

function types(json) {
  // Without this, a record of free values would come out as `{}`.
  const schema = JSON.parse(json, (_key, value) =>
    value?.type === "object" && !value.properties && !value.additionalProperties
      ? { ...value, additionalProperties: true }
      : value,
  );
  return compile(schema, schema.title, {
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    bannerComment: "",
  });
}

function constants(json) {
  const entries = Object.entries(JSON.parse(json));
  return entries.map(([name, value]) => `export const ${name} = ${value};\n`).join("");
}

const FILES = [
  ["client-message.json", "sent.ts", types],
  ["server-message.json", "received.ts", types],
  ["limits.json", "limits.ts", constants],
];

for (const [source, name, convert] of FILES) {
  const json = await readFile(new URL(`../../schemas/${source}`, import.meta.url), "utf8");
  const code = `// Generated from schemas/${source} by \`make schemas\`.\n\n${await convert(json)}`;
  const file = new URL(`../src/core/protocol/${name}`, import.meta.url);
  if (!process.argv.includes("--check")) {
    await writeFile(file, code);
  } else if ((await readFile(file, "utf8")) !== code) {
    console.error(`${name} is stale: run \`make schemas\`.`);
    process.exitCode = 1;
  }
}
