import type { ComponentChildren, JSX } from 'preact';

interface Props {
  id: string;
  title: string;
  class?: string;
  children: ComponentChildren;
}

/** One titled part of a heroes or GM page. */
export function Pane({ id, title, class: more = '', children }: Props): JSX.Element {
  return (
    <section id={id} class={`pane stack no-print ${more}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
