import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Fold } from '../ui/Fold.tsx';
import { reveal } from '../ui/reveal.ts';

interface Props {
  id: string;
  title: string;
  /** It starts unfolded. */
  open?: boolean;
  children: ComponentChildren;
}

/** A part that play does not need. It is folded until it is tapped, or a link leads to it. */
export function Drawer({ id, title, open: startsOpen, children }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const unfold = (): void => root.current?.querySelector('details')?.setAttribute('open', '');
    if (startsOpen) unfold();
    const open = (): void => {
      unfold();
      setTimeout(() => reveal(() => [root.current], 'start'));
    };
    const follow = ({ target }: Event): unknown => (target as Element).closest(`a[href="#${id}"]`) && open();
    if (location.hash === `#${id}`) open();
    addEventListener('click', follow);
    return () => removeEventListener('click', follow);
  }, []);
  return (
    <div id={id} class="drawer no-print" ref={root}>
      <Fold summary={title}>{children}</Fold>
    </div>
  );
}
