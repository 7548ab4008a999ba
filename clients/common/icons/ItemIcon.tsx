import { tr } from "../i18n/translate";
import { Icon } from "../ui/Icon";
import type { ItemType } from "../wire";
import { mdiPath } from "./iconPaths";
import "./icons.css";

/**
 * An item's icon, or its initial until that has loaded. The tile is pale in both themes, since authors choose colours
 * against white.
 */
export function ItemIcon({ type, labelled }: { type?: Pick<ItemType, "label" | "icon">; labelled?: boolean }) {
  const label = type?.label ?? tr("Item");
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
