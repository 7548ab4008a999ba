import "./indicators.css";

export function Logo() {
  return (
    <span class="logo">
      <img src="/icon.svg" alt="" width="32" height="32" />
      WAGE
    </span>
  );
}
