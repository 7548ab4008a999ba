import { mdiContentCopy } from "@mdi/js";
import { useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";

/** Copies `text`. If the browser denies clipboard access, it becomes a field to copy from by hand. */
export function CopyButton({ label, text }: { label: string; text: string }) {
  const [outcome, setOutcome] = useState<"copied" | "refused" | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  };
  if (outcome === "refused") {
    return <input aria-label={label} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />;
  }
  return (
    <Button icon={mdiContentCopy} onClick={copy}>
      {outcome ? tr("Copied") : label}
    </Button>
  );
}
