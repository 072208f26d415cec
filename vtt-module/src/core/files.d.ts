declare module "*.ftl" {
  const source: string;
  export default source;
}

/** `catalogue:fr` or `catalogue:en`: the catalogues of `ui/` and of the host being bundled. Those
 * that load on demand are `catalogue:fr-later` and `catalogue:en-later`. */
declare module "catalogue:*" {
  const source: string;
  export default source;
}

/** `help:fr` or `help:en`: the help's pages, rendered from `docs/help/`. */
declare module "help:*" {
  const pages: import("../ui/help/pages").HelpPages;
  export default pages;
}
