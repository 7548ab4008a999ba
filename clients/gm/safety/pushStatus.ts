import type { ReadonlySignal } from "@preact/signals";
import type { PushClient } from "../../common/push/pushClient";
import type { Group } from "../../common/wire";

interface Host {
  push: PushClient;
  group: ReadonlySignal<Group | null>;
}

/** Whether an SOS would be pushed to this device, going by the server's own list, and to how many others. */
export function pushStatusOf({ push, group }: Host): { own: "on" | "failing" | "off"; others: number } {
  const devices = group.value?.hostDevices ?? [];
  const own = devices.find(({ id }) => id === push.id.value);
  return {
    own: own ? (own.failing ? "failing" : "on") : "off",
    others: devices.filter((device) => device !== own && !device.failing).length,
  };
}
