import "../common/style/base.css";
import "../common/theme";
import { render } from "preact";
import { readPractice } from "../common/practice";
import { App } from "./App";
import { choicesOf } from "./actions/buttons";
import { arrive, readInvitation } from "./entryLink";
import { Gps } from "./position/gps";
import { Runner } from "./practice/simulatedGps";
import { steer } from "./practice/steering";
import { deviceSeat, practiceSeat } from "./session/credentials";
import { Phone } from "./session/phoneSession";

const invitation = readInvitation();
const practice = readPractice(new URLSearchParams(location.hash.slice(1)));

const runner = practice && new Runner(practice.name, practice.start);
const keeper = practice ? practiceSeat(practice.name) : deviceSeat();
const phone = new Phone(runner ?? new Gps(), keeper);
if (runner)
  steer(runner, () =>
    choicesOf(phone)
      .find(({ passes }) => !passes)
      ?.press(),
  );

arrive(phone, () => keeper.read());
if (practice && !phone.link.peek()) phone.join({ ...invitation, name: practice.name });

render(<App phone={phone} invitation={invitation} />, document.getElementById("app") as HTMLElement);
