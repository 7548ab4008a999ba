import { mdiCellphoneLock } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import type { AppLink, TrackerSetup } from "../../common/wire";
import { CopyButton } from "../position/CopyButton";
import type { PhoneSession } from "../session/phoneSession";
import "./tabs.css";

const STATUSES = {
  heard: { tone: "accent", text: "The game hears your tracker. Turn it off when you go home." },
  silent: { tone: "warning", text: "Your tracker has gone quiet. Open it, and check that it is on." },
  mistimed: { tone: "warning", text: "Your tracker's positions have the wrong time. Set your clock to automatic." },
} as const;

const APPS = ["OwnTracks", "Traccar", "OsmAnd"] as const;

function Status({ phone }: { phone: PhoneSession }) {
  const status = phone.tracker.status.value;
  return status && <Notice tone={STATUSES[status].tone}>{STATUSES[status].text}</Notice>;
}

/** The button and dialog that set up a tracker app for this player. */
export function BackgroundTracking({ phone }: { phone: PhoneSession }) {
  const [open, setOpen] = useState(false);
  const [setup, live] = [phone.tracker.setup.value, phone.live];
  useEffect(() => {
    if (open && live) phone.send({ type: "tracker" });
  }, [phone, open, live]);
  return (
    <>
      <Status phone={phone} />
      <Button icon={mdiCellphoneLock} onClick={() => setOpen(true)}>
        Background tracking
      </Button>
      {open && (
        <Dialog title="Background tracking" onClose={() => setOpen(false)}>
          <p>A tracker app keeps you moving on the map while your phone is locked. Buttons still need this page.</p>
          {setup ? <Steps setup={setup} /> : <Notice>Waiting for the game…</Notice>}
          {phone.tracker.status.value ? <Status phone={phone} /> : <Notice>No tracker has been heard yet.</Notice>}
          <p class="hint">
            Allow the app your precise location, all the time. Keep these links to yourself: whoever has one can move
            you on the map.
          </p>
        </Dialog>
      )}
    </>
  );
}

function Steps({ setup }: { setup: TrackerSetup }) {
  const [app, setApp] = useState<(typeof APPS)[number]>("OwnTracks");
  const address = app === "OsmAnd" ? setup.osmandUrl : setup.url;
  return (
    <>
      <SegmentedControl
        label="App"
        choices={APPS.map((name) => ({ value: name, label: name }))}
        value={app}
        onChange={setApp}
      />
      {app === "OwnTracks" && (
        <>
          <p>In OwnTracks' settings, allow configuration by link. This link replaces its other settings.</p>
          <SetupLink label="Set up OwnTracks" link={setup.owntracks} />
          {setup.owntracksMqtt && <SetupLink label="Set up OwnTracks over MQTT" link={setup.owntracksMqtt} />}
        </>
      )}
      {app === "Traccar" && (
        <>
          <p>Use the link, or paste the address as Traccar Client's server URL. Then switch tracking on.</p>
          <SetupLink label="Set up Traccar Client" link={setup.traccar} />
        </>
      )}
      {app === "OsmAnd" && (
        <p>In Trip recording, turn on online tracking every 2 to 5 seconds, paste this address, and start recording.</p>
      )}
      {app !== "OwnTracks" && (
        <>
          <code class="tracker-address">{address}</code>
          <CopyButton key={app} label="Copy the address" text={address} />
        </>
      )}
    </>
  );
}

function SetupLink({ label, link }: { label: string; link: AppLink }) {
  return (
    <div class="tracker-link">
      <a class="button" data-look="primary" href={link.link}>
        {label}
      </a>
      <details>
        <summary>The app is on another phone</summary>
        <img src={link.qr} alt={`QR code: ${label}`} />
      </details>
    </div>
  );
}
