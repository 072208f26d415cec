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
