// The esbuild options that the module and its tests share.
export const bundling = {
  bundle: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  loader: { ".ftl": "text" },
  // PlanarAlly's page provides it.
  external: ["vue"],
  logLevel: "warning",
};
