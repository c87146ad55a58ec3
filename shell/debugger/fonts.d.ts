/** The build gives a font as a TrueType file: see site/fonts.js. */
declare module "*.woff2" {
  const bytes: Uint8Array;
  export default bytes;
}
