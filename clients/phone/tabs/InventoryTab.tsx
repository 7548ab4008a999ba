import { mdiBagPersonalOutline } from "@mdi/js";
import { tr, trc } from "../../common/i18n/translate";
import { ItemIcon } from "../../common/icons/ItemIcon";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import type { ItemType } from "../../common/wire";
import { takeOffer } from "../actions/buttons";
import type { GameProps } from "../props";
import { Card, Page } from "../shell/Page";
import { Hands } from "./Hands";
import "./tabs.css";

export function InventoryTab({ phone, view }: GameProps) {
  const { itemTypes, hasCards } = view.setup;
  const { inventory, offers, hands } = view.world.you;
  const held = (type: ItemType) => inventory.filter(({ kind }) => kind === type.kind);
  const carried = itemTypes.filter((type) => held(type).length > 0);
  const others = itemTypes.filter((type) => !carried.includes(type));
  const withoutItems = hasCards ? tr("You have no cards.") : tr("This game has nothing to carry.");
  const nothing = itemTypes.length > 0 ? tr("You are not carrying anything.") : withoutItems;

  const uses = (type: ItemType) =>
    offers.map((offer) => {
      const item = offer.target === "heldItem" && held(type).find(({ id }) => offer.targets.includes(id));
      // A verb with no label of its own takes the use label of its first target, which may be another kind of item.
      const borrowed = itemTypes.some(({ useLabel }) => useLabel === offer.label);
      return (
        item && (
          <Button key={offer.verb} look="primary" onClick={() => takeOffer(phone, view, offer, item.id)}>
            {borrowed ? (type.useLabel ?? trc("button", "Use")) : offer.label}
          </Button>
        )
      );
    });

  return (
    <Page>
      <Hands phone={phone} view={view} />
      {carried.length === 0 && !hands && (
        <div class="empty">
          <Icon path={mdiBagPersonalOutline} />
          <p>{nothing}</p>
        </div>
      )}
      {carried.length > 0 && (
        <Card title={tr("You are carrying")}>
          <ul class="rows items" aria-label={tr("Inventory")}>
            {carried.map((type) => (
              <li key={type.kind} class="row">
                <ItemIcon type={type} />
                <strong class="grow">
                  {type.label}
                  {held(type).length > 1 && ` × ${held(type).length}`}
                </strong>
                {uses(type)}
              </li>
            ))}
          </ul>
        </Card>
      )}
      {others.length > 0 && (
        <Card title={tr("In this game")}>
          <ul class="rows items">
            {others.map((type) => (
              <li key={type.kind} class="row">
                <ItemIcon type={type} /> {type.label}
              </li>
            ))}
          </ul>
        </Card>
      )}
    </Page>
  );
}
