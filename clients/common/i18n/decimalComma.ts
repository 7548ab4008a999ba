/**
 * Makes a comma a decimal point in every number field that takes fractions. A browser set to English would drop it, and
 * read "1,5" as 15.
 */
export function acceptDecimalCommas(): void {
  addEventListener("beforeinput", (event) => {
    const { target, data } = event;
    if (!(target instanceof HTMLInputElement) || target.type !== "number" || !data?.includes(",")) return;
    if (Number.isInteger(Number(target.step)) || !event.cancelable) return;
    event.preventDefault();
    // A number field has no selection API, so only this command can insert text at its caret.
    document.execCommand("insertText", false, data.replace(",", "."));
  });
}
