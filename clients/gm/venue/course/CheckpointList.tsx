import { mdiCameraOutline, mdiImageOutline, mdiPencilOutline, mdiQrcode } from "@mdi/js";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tr, trc, trn } from "../../../common/i18n/translate";
import { Badge } from "../../../common/ui/Badge";
import { Button } from "../../../common/ui/Button";
import { Icon } from "../../../common/ui/Icon";
import type { GmSetup, VenueZone } from "../../../common/wire";
import type { HostSession } from "../../session/hostSession";
import { outsidePlayArea } from "../outsidePlayArea";
import { gestureStep, newStep } from "../undoSteps";
import { venueEditorOf } from "../venueEditor";
import { CheckpointButtons } from "./CheckpointButtons";
import { type CourseEntry, controlsOf, courseEditorOf, entriesOf, reorderCheckpoint } from "./courseEditor";
import { ReorderGrip } from "./ReorderGrip";

/** A longer list is cut to this many until it is asked for, so that the panels below stay in reach. */
const FIRST_ROWS = 8;

interface Props {
  host: HostSession;
  venue: GmSetup["venue"];
  map: GmSetup["map"];
  /** The ids of the zones with a draft, one on each line. As text, it is equal from one snapshot to the next. */
  drafted: string;
}

export function CheckpointList({ host, venue, map, drafted }: Props) {
  const editor = courseEditorOf(host);
  const selectedId = editor.selectedId.value;
  const [search, setSearch] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const entries = useMemo(() => entriesOf(venue), [venue]);
  const isLong = entries.length > FIRST_ROWS + 2;
  const query = isLong ? search.trim().toLowerCase() : "";
  const isCut = isLong && !showsAll && !query && entries.findIndex(({ zone }) => zone.id === selectedId) < FIRST_ROWS;

  // Memoised, since there may be hundreds of rows and a snapshot comes every second.
  const rows = useMemo(() => {
    const [outside, drafts] = [outsidePlayArea(map).zones.map(({ id }) => id), drafted.split("\n")];
    const shown = isCut ? entries.slice(0, FIRST_ROWS) : entries.filter((entry) => matches(entry, query));
    return shown.map((entry) => (
      <Row
        key={entry.zone.id}
        {...entry}
        host={host}
        venue={venue}
        isSelected={entry.zone.id === selectedId}
        canDrag={!query}
        warning={
          drafts.includes(entry.zone.id)
            ? tr("Draft")
            : outside.includes(entry.zone.id)
              ? trc("the play area", "Outside")
              : null
        }
      />
    ));
  }, [host, venue, map, drafted, entries, isCut, query, selectedId]);

  // Moving a row in the page takes the focus from it, and the keyboard must be able to go on moving it.
  const list = useRef<HTMLOListElement>(null);
  const focused = list.current?.contains(document.activeElement) ? (document.activeElement as HTMLElement) : null;
  useLayoutEffect(() => {
    if (focused?.isConnected && document.activeElement !== focused) focused.focus();
  });

  return (
    <>
      {isLong && (
        <input
          type="search"
          aria-label={tr("Find a checkpoint")}
          placeholder={trn("Find among {count} checkpoint", "Find among {count} checkpoints", controlsOf(venue).length)}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {rows.length === 0 ? (
        <p class="hint">
          {query ? tr("No checkpoint has that in its name or question.") : tr("There is no checkpoint yet.")}
        </p>
      ) : (
        <ol ref={list} class="checkpoints" aria-label={tr("Checkpoints")}>
          {rows}
        </ol>
      )}
      {isLong && !query && (
        <Button
          onClick={() => {
            setShowsAll(isCut);
            editor.select(null);
          }}
        >
          {isCut ? tr("Show all {count}", { count: controlsOf(venue).length }) : tr("Show fewer")}
        </Button>
      )}
    </>
  );
}

function matches({ zone: { name, challenge }, mark }: CourseEntry, query: string): boolean {
  return (
    mark === query || [name, challenge?.prompt, challenge?.clue].some((text) => text?.toLowerCase().includes(query))
  );
}

function summaryOf({ checkpoint, challenge }: VenueZone): string {
  if (checkpoint?.role !== "control") return checkpoint?.role === "start" ? tr("The start") : tr("The finish");
  const task = challenge?.prompt || challenge?.clue || (challenge?.qr ? tr("Scan the code") : tr("No question"));
  return checkpoint.points === null ? task : `${trn("{count} point", "{count} points", checkpoint.points)} · ${task}`;
}

interface RowProps extends CourseEntry, Pick<Props, "host" | "venue"> {
  isSelected: boolean;
  canDrag: boolean;
  warning: string | null;
}

function Row({ host, venue, zone, mark, isSelected, canDrag, warning }: RowProps) {
  const { id, name, challenge, placement } = zone;
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isSelected && mark) row.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected, mark]);
  const select = () => {
    venueEditorOf(host).select(null);
    courseEditorOf(host).select(isSelected ? null : id);
    if (!isSelected && placement) host.ui.panTo(placement);
  };
  // Keys can be pressed faster than the server answers, so each press goes on from where the last one aimed.
  const aimed = useRef({ step: 0, index: 0 });
  const move = (by: number, byKey: boolean) => {
    const step = byKey ? gestureStep(`order ${id}`) : newStep();
    const from = aimed.current.step === step ? aimed.current.index : Number(mark) - 1;
    aimed.current = { step, index: Math.min(Math.max(from + by, 0), controlsOf(venue).length - 1) };
    return reorderCheckpoint(host, venue, id, aimed.current.index, step);
  };
  const isControl = zone.checkpoint?.role === "control";
  return (
    <li ref={row} data-selected={isSelected} data-movable={isControl}>
      <div class="checkpoint">
        {isControl && canDrag ? (
          <ReorderGrip
            label={tr("Reorder {checkpoint}, number {number}", { checkpoint: name, number: mark })}
            onMove={move}
          >
            {mark}
          </ReorderGrip>
        ) : (
          <span class="checkpoint-grip">
            <span class="checkpoint-mark">{mark}</span>
          </span>
        )}
        <button type="button" class="checkpoint-text" aria-expanded={isSelected} onClick={select}>
          <span class="grow">
            <strong class="one-line">{name}</strong>
            <span class="hint one-line">{summaryOf(zone)}</span>
          </span>
          {warning && <Badge tone="warning">{warning}</Badge>}
          {challenge?.photo && <Icon path={mdiCameraOutline} label={tr("Asks for a photo")} />}
          {challenge?.picture && <Icon path={mdiImageOutline} label={tr("Has a picture")} />}
          {challenge?.qr && <Icon path={mdiQrcode} label={tr("Has a printed code")} />}
        </button>
        <Button
          look="quiet"
          icon={mdiPencilOutline}
          label={tr("Edit {zone}", { zone: name })}
          onClick={() => venueEditorOf(host).edit(id)}
        />
      </div>
      {isSelected && <CheckpointButtons host={host} venue={venue} zone={zone} />}
    </li>
  );
}
