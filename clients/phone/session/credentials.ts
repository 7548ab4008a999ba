import { Stored } from "../../common/device/storage";

/** What the phone sends in `join`: a `token` to resume as the same player, or else the details of a new one. */
export interface Credentials {
  code: string;
  token?: string;
  name?: string;
  invite?: string;
  joinId?: string;
  /** The number of the last event shown. The server cannot tell which of its events were lost in a dead socket. */
  lastEvent?: number;
  /** This phone has sent the player's position. It is not sent, only stored so that it outlasts a reload. */
  located?: boolean;
  /** The token of a link that is known to lead to this seat. It is not sent. */
  linkToken?: string;
}

export interface CredentialStore {
  read(): Credentials | null;
  write(credentials: Credentials | null): void;
}

/**
 * Stores credentials on the device, so that they survive a closed tab, and in the tab, whose own come first so that two
 * tabs can be two players.
 */
export function deviceCredentials(): CredentialStore {
  const tab = new Stored<Credentials>("tab", "seat");
  const device = new Stored<Credentials>("device", "seat");
  return {
    read: () => tab.read() ?? device.read(),
    write(credentials) {
      const own = tab.read();
      if (credentials || !own || own.token === device.read()?.token) device.write(credentials);
      tab.write(credentials);
    },
  };
}

/** Stores a practice phone's credentials under its name, since the iframes share one tab's storage. */
export function practiceCredentials(name: string): CredentialStore {
  return new Stored<Credentials>("tab", `practice-seat.${name}`);
}
