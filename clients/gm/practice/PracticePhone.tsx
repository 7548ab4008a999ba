import { mdiCodeBraces, mdiPlus } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { moved } from "../../common/geo";
import { tr, trc } from "../../common/i18n/translate";
import { type Control, practiceUrl, type Steering, watchControls } from "../../common/practice";
import { Button } from "../../common/ui/Button";
import type { LatLng } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { goToEditor } from "../route";
import { rotated } from "../venue/geometry/boundingBox";
import { phonesFor } from "./lineup";
import type { Practice } from "./practiceSession";
import { useAutoStart } from "./useAutoStart";
import "./practice.css";

const APART_METERS = 20;
const ARROWS = [
  ["up", "↑"],
  ["left", "←"],
  ["down", "↓"],
  ["right", "→"],
] as const;

/**
 * A practice phone's start: the first at the centre, the others in a ring. Rounding keeps the starts fixed when the map
 * is rotated.
 */
function startOf(index: number, { lat, lng }: LatLng): LatLng {
  const middle = { lat: Number(lat.toFixed(4)), lng: Number(lng.toFixed(4)) };
  return index === 0 ? middle : moved(middle, rotated({ east: 0, north: APART_METERS }, (index * 360) / 7));
}

/** The real phone app in iframes. One is visible and gets the keys, while the others stay connected. */
export function PracticePhone({ host, view, practice }: ConsoleProps & { practice: Practice }) {
  const [held, setHeld] = useState<Control[]>([]);
  const names = practice.names.slice(0, Math.max(practice.phones.value, phonesFor(view.setup)));
  useAutoStart({ host, view }, names);

  useEffect(
    () =>
      watchControls((controls) => {
        setHeld(controls);
        practice.steer({ type: "hold", controls });
      }),
    [practice],
  );
  useEffect(() => {
    const echo = ({ source, data }: MessageEvent<Steering>) => {
      if (source === practice.frame?.contentWindow && data.type === "hold") setHeld(data.controls);
    };
    addEventListener("message", echo);
    return () => removeEventListener("message", echo);
  }, [practice]);

  const { joinUrl, placement, venue, maxPlayers } = view.setup;
  const middle = venue.zones[0]?.placement ?? placement;
  if (!middle) return null;
  const showing = Math.min(practice.showing.value, names.length - 1);
  const people = view.roster.filter(({ isBot }) => !isBot);
  const isFull = names.length === practice.names.length || people.length >= (maxPlayers ?? Infinity);
  const backToTheEditor = async (id: string) => {
    // Each try is a new session, and they would pile up. One with real people or unsaved work is left open.
    if (people.every(({ name }) => names.includes(name)) && !view.setup.unsavedVenue) await host.delete();
    goToEditor(id);
  };
  const { editing } = practice;
  return (
    <aside class="practice" aria-label={tr("Practice")}>
      <div class="practice-bar row">
        {editing !== undefined && (
          <Button icon={mdiCodeBraces} label={tr("Back to the editor")} onClick={() => backToTheEditor(editing)}>
            {tr("Editor")}
          </Button>
        )}
        <div class="practice-names grow row">
          {names.map((name, index) => (
            <Button key={name} pressed={index === showing} onClick={() => practice.show(index)}>
              {name}
            </Button>
          ))}
        </div>
        {!isFull && (
          <Button icon={mdiPlus} label={tr("Add a phone")} onClick={() => practice.show(names.length)}>
            {names.length === 1 && tr("Add a phone")}
          </Button>
        )}
      </div>
      <div class="practice-phones">
        {names.map((name, index) => {
          const url = practiceUrl(joinUrl, name, startOf(index, middle));
          // Keyed by URL: when the game is moved only the fragment changes, which would not reload the iframe.
          return (
            <iframe
              key={url}
              ref={(frame) => {
                if (frame && index === showing) practice.frame = frame;
              }}
              class="practice-phone"
              data-showing={index === showing}
              title={index === showing ? tr("Practice phone") : tr("{name}'s phone", { name })}
              src={url}
            />
          );
        })}
      </div>
      <div class="practice-keys">
        <span class="practice-arrows" aria-hidden="true">
          {ARROWS.map(([control, arrow]) => (
            <kbd key={control} data-held={held.includes(control)} style={{ gridArea: control }}>
              {arrow}
            </kbd>
          ))}
        </span>
        <p>
          <strong>{trc("what the arrow keys do", "Run")}</strong> {tr("Arrows, WASD or click a map")}
        </p>
        <kbd data-held={held.includes("act")}>{trc("the key", "Space")}</kbd>
        <p>
          <strong>{trc("what the space bar does: use an action", "Act")}</strong>
        </p>
      </div>
      <p class="practice-touch">{tr("Tap the practice phone's map to run.")}</p>
    </aside>
  );
}
