declare module "*.ftl" {
  const source: string;
  export default source;
}

declare module "*.html" {
  const source: string;
  export default source;
}

/** `catalogue:fr` or `catalogue:en`: every catalogue of `ui/` and of the host being bundled. */
declare module "catalogue:*" {
  const source: string;
  export default source;
}
