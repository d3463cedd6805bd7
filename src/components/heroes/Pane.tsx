import type { ComponentChildren, JSX } from 'preact';
import './Pane.css';

interface Props {
  id: string;
  title: string;
  children: ComponentChildren;
}

/** One titled part of a heroes or GM page. */
export function Pane({ id, title, children }: Props): JSX.Element {
  return (
    <section id={id} class="pane stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Links to the panes, for a phone, where they stand one below another. */
export function Jumps({ to }: { to: Record<string, string> }): JSX.Element {
  return (
    <nav class="jumps no-print" aria-label="На этой странице">
      {Object.entries(to).map(([id, title]) => (
        <a href={`#${id}`}>{title}</a>
      ))}
    </nav>
  );
}
