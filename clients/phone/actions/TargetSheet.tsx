import { useRef } from "preact/hooks";
import { formatDistance } from "../../common/format";
import { distanceMeters } from "../../common/geo";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { ownPosition } from "../position/ownPosition";
import type { GameProps } from "../props";
import { targetName } from "../session/targets";
import { closeSheet } from "../shell/navigation";
import { distinctTargets, takeOffer, willBeAsked } from "./buttons";

/** Lists an offer's targets. Rows never reorder as players move, so that a tap lands on the intended one. */
export function TargetSheet({ verb, ...game }: GameProps & { verb: string }) {
  const { phone, view } = game;
  const { you, players, items } = view.world;
  const offer = you.offers.find((offer) => offer.verb === verb);
  const label = useRef(offer?.label ?? tr("Choose")).current;
  const listed = useRef(new Map<string, string>()).current;
  for (const id of offer ? distinctTargets(view, offer) : [])
    listed.set(id, targetName(view, id) ?? tr("Something near"));

  const here = ownPosition(game);
  const away = (id: string) => {
    if (!offer?.targets.includes(id)) return tr("out of reach");
    const seen = [...players, ...items].find((thing) => thing.id === id);
    const distance = seen && here && formatDistance(distanceMeters(here, seen.position));
    return [distance, willBeAsked(offer, id) && tr("will be asked")].filter(Boolean).join(", ");
  };
  return (
    <Dialog title={label} onClose={closeSheet}>
      <div class="targets">
        {[...listed].map(([id, name]) => (
          <Button
            key={id}
            large
            disabled={!offer?.targets.includes(id)}
            onClick={() => offer && takeOffer(phone, view, offer, id)}
          >
            <span class="grow one-line">{name}</span> <span class="hint">{away(id)}</span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
