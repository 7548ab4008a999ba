import type { ComponentChildren } from "preact";
import { Logo } from "./Logo";
import "./overlays.css";

/** A full-screen page with the logo, a title and one message or form. */
export function Splash({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="splash">
      <div class="stack">
        <Logo />
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
