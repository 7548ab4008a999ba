/** Has the browser save `contents` as a file. */
export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the object URL after the click has returned, so it cannot be revoked at once.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
