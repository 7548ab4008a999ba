import { Icon } from "../ui/Icon";
import type { ItemType } from "../world";
import { mdiPath } from "./iconPaths";
import "./icons.css";

/** On a pale tile in both themes, since authors choose their colours against white. Its initial stands in for it. */
export function ItemIcon({ type, labelled }: { type?: ItemType; labelled?: boolean }) {
  const label = type?.label ?? "Item";
  const icon = type?.icon;
  const path = icon?.type === "mdi" && mdiPath(icon.value);
  return (
    <span
      class="item-icon"
      role="img"
      aria-label={label}
      aria-hidden={!labelled}
      style={{ color: icon?.color ?? undefined }}
    >
      {path ? <Icon path={path} /> : icon?.type === "glyph" ? icon.value : [...label][0]}
    </span>
  );
}
