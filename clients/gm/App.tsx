import { SessionConsole } from "./console/SessionConsole";
import { hostKey, offeredKey, tokenFor } from "./credentials";
import { EditorPage } from "./editor/EditorPage";
import { Home } from "./home/Home";
import { HostKeyForm } from "./home/HostKeyForm";
import { HostsPage } from "./hosts/HostsPage";
import { SignIn } from "./hosts/SignIn";
import { editing, openSessionCode, showingHosts } from "./route";

export function App() {
  if (offeredKey.value) return <SignIn key={offeredKey.value} offered={offeredKey.value} />;
  const code = openSessionCode.value;
  const token = code ? tokenFor(code) : hostKey.value;
  if (!token) return <HostKeyForm />;
  if (showingHosts.value) return <HostsPage key={token} hostKey={token} />;
  if (editing.value !== null)
    return <EditorPage key={`${editing.value} ${token}`} hostKey={token} id={editing.value} />;
  return code ? (
    <SessionConsole key={`${code} ${token}`} code={code} token={token} />
  ) : (
    <Home key={token} hostKey={token} />
  );
}
