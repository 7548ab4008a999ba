import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/Button";

interface Props extends Omit<ComponentProps<typeof Button>, "onClick"> {
  /** On a phone, opens the camera at once. */
  camera?: boolean;
  onPick(file: File): unknown;
}

/** A button that asks the device for a picture. */
export function PickPictureButton({ camera, onPick, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const picked = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would go unnoticed.
    input.value = "";
    if (file) onPick(file);
  };
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept="image/*"
        capture={camera ? "environment" : undefined}
        hidden
        onChange={(event) => picked(event.currentTarget)}
      />
    </>
  );
}
