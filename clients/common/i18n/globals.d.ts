/** These come from `plugins/catalogs.ts`. */

declare const TRANSLATED_LANGUAGES: string[];

declare module "virtual:catalogs" {
  /** The address of each language's catalog for each app. */
  const addresses: Record<string, Record<"phone" | "gm", string>>;
  export default addresses;
}
