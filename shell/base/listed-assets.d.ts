/** Written by site/listed-assets.js: by its path, the address of each file that the element needs. */
declare module "listed-assets" {
  const addresses: Partial<Record<string, () => URL>>;
  export default addresses;
}
