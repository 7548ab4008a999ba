/** Whether the server answers this address with the phone app. */
export function isPhonePage({ pathname }: URL): boolean {
  return /^\/(j\/[^/]+)?$/.test(pathname);
}
