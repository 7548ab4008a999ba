import type { ComponentChildren } from "preact";

export function FactTable({ label, facts }: { label: string; facts: [name: string, value: ComponentChildren][] }) {
  return (
    <table class="facts" aria-label={label}>
      <tbody>
        {facts.map(([name, value]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
