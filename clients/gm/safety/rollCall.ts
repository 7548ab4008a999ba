import { type ReadonlySignal, signal } from "@preact/signals";
import { type GmView, stageOf } from "../../common/game/view";
import type { DepartedPlayer, Evening, Group, RosterEntry } from "../../common/wire";
import { peopleOf, sortedByName } from "../people/players";

/** The reply to a tick can overtake the update that shows it, so the tick is held on screen for this much longer. */
const SETTLE_MS = 1500;

export type Person = Pick<RosterEntry, "id" | "name" | "companions">;

export function namesOf(people: Person[]): string[] {
  return people.flatMap(({ name, companions = [] }) => [name, ...companions]);
}

/** Who is back, as the server has it. A tick shows at once, and is taken back if the server does not get it. */
export class RollCall {
  private readonly unconfirmed = signal<Record<string, { back: boolean }>>({});

  constructor(
    private readonly group: ReadonlySignal<Group | null>,
    private readonly evening: ReadonlySignal<Evening | null>,
    private readonly send: (playerId: string, back: boolean) => Promise<boolean>,
  ) {}

  /** Those who left the session while still out. */
  get departed(): DepartedPlayer[] {
    return this.group.value?.departed ?? [];
  }

  isBack(playerId: string): boolean {
    return this.unconfirmed.value[playerId]?.back ?? this.group.value?.back.includes(playerId) ?? false;
  }

  /** Everyone who is not accounted for. Before the first game, nobody has gone out. */
  stillOut(view: GmView): Person[] {
    const haveBeenOut = view.world.recall || stageOf(view) !== "lobby" || this.evening.value?.games.length;
    const present = haveBeenOut ? peopleOf(view) : [];
    return sortedByName<Person>([...present, ...this.departed]).filter(({ id }) => !this.isBack(id));
  }

  async tick(playerId: string, back: boolean): Promise<boolean> {
    const tick = { back };
    this.unconfirmed.value = { ...this.unconfirmed.peek(), [playerId]: tick };
    const forget = () => {
      const { [playerId]: latest, ...others } = this.unconfirmed.peek();
      if (latest === tick) this.unconfirmed.value = others;
    };
    const accepted = await this.send(playerId, back);
    setTimeout(forget, accepted ? SETTLE_MS : 0);
    return accepted;
  }
}
