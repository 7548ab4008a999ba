import { Stored } from "../../common/device/storage";

/** What this phone says at the door: a `token` to be the same player again, or else who is asking to join. */
export interface Seat {
  code: string;
  token?: string;
  name?: string;
  invite?: string;
  joinId?: string;
  /** The last event that was shown. The server cannot tell which of those it sent went into a dead socket. */
  lastEvent?: number;
}

export interface SeatKeeper {
  read(): Seat | null;
  write(seat: Seat | null): void;
}

/** The device remembers, so a closed tab loses nobody. A tab's own seat comes first, so two tabs can be two players. */
export function deviceSeat(): SeatKeeper {
  const tab = new Stored<Seat>("tab", "seat");
  const device = new Stored<Seat>("device", "seat");
  return {
    read: () => tab.read() ?? device.read(),
    write(seat) {
      const own = tab.read();
      if (seat || !own || own.token === device.read()?.token) device.write(seat);
      tab.write(seat);
    },
  };
}

export function practiceSeat(name: string): SeatKeeper {
  return new Stored<Seat>("tab", `practice-seat.${name}`);
}
