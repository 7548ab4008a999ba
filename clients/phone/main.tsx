import "../common/style/base.css";
import "../common/theme";
import { render } from "preact";
import { acceptDecimalCommas } from "../common/i18n/decimalComma";
import { loadCatalog } from "../common/i18n/loadCatalog";
import { readPractice } from "../common/practice";
import { App } from "./App";
import { actionButtonsOf } from "./actions/buttons";
import { joinFromLink, readInvitation } from "./entryLink";
import { keepPictures } from "./offline/coursePictures";
import { forgetDownloads } from "./offline/forgetDownloads";
import { followReleases } from "./offline/releases";
import { StoredView } from "./offline/storedView";
import { Gps } from "./position/gps";
import { SimulatedGps } from "./practice/simulatedGps";
import { steer } from "./practice/steering";
import { deviceCredentials, practiceCredentials } from "./session/credentials";
import { PhoneSession } from "./session/phoneSession";

function start(root: HTMLElement): void {
  const invitation = readInvitation();
  const practice = readPractice(new URLSearchParams(location.hash.slice(1)));

  const simulatedGps = practice && new SimulatedGps(practice.name, practice.start);
  const store = practice ? practiceCredentials(practice.name) : deviceCredentials();
  const storedView = practice ? null : new StoredView();
  // A view outlives its credentials if the player went on to ask to join another session, and never got in.
  if (!store.read() && storedView?.clear()) forgetDownloads();
  const phone = new PhoneSession(simulatedGps ?? new Gps(), store, storedView);
  if (simulatedGps)
    steer(simulatedGps, () =>
      actionButtonsOf(phone)
        .find(({ passes }) => !passes)
        ?.press(),
    );

  joinFromLink(phone, () => store.read());
  if (practice && !phone.connection.peek()) phone.join({ ...invitation, name: practice.name });
  acceptDecimalCommas();
  render(<App phone={phone} invitation={invitation} />, root);
  if (storedView) {
    followReleases(phone, storedView);
    keepPictures(phone);
  }
}

// In a browser that is too old, plugins/browser-check.ts has removed the element. The link must then stay unused.
const root = document.getElementById("app");
if (root) loadCatalog("phone").then(() => start(root));
