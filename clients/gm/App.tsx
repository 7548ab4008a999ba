import { Desk } from "./console/SessionConsole";
import { EditorPage } from "./editor/EditorPage";
import { Home } from "./home/Home";
import { KeyGate } from "./home/HostKeyForm";
import { editing, hostKey, openCode, tokenFor } from "./route";

export function App() {
  const code = openCode.value;
  const token = code ? tokenFor(code) : hostKey.value;
  if (!token) return <KeyGate />;
  if (editing.value !== null)
    return <EditorPage key={`${editing.value} ${token}`} hostKey={token} id={editing.value} />;
  return code ? <Desk key={`${code} ${token}`} code={code} token={token} /> : <Home key={token} hostKey={token} />;
}
