import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../rules/games.ts';
import type { GameTypes } from '../../state/session.ts';
import { EXAMPLE_NOTE } from '../../words/sums.ts';
import { Announce } from '../ui/Announce.tsx';
import { answersIn, reveal } from '../ui/reveal.ts';
import type { Asked } from '../ui/Roller.tsx';
import type { Play } from './use-play.ts';
import './Widget.css';

/**
 * Where a widget stands. `page` is the full, open one. In a `tray`, under the words that asked for it, the answer
 * comes before the controls. `play` is a tray in the middle of a scene, with no odds or examples.
 */
export type Setting = 'page' | 'tray' | 'play';

type Playing = Pick<Play<GameTypes>, 'kind' | 'taps'>;

interface Props {
  kind: 'move' | 'harm' | 'check';
  game: Game;
  setting: Setting;
  /** Each tap here, and each one outside that has asked for a roll, brings the answer on screen. */
  play: Playing;
  asked?: Asked;
  /** It is there from the start, and so does not come on screen until it is used. */
  quiet?: boolean;
  controls: ComponentChildren;
  /** The answer, for a screen reader, and the stamp of what caused it. */
  spoken: { text: string; stamp?: string };
  /** The answer. */
  children: ComponentChildren;
}

export const ExampleMark = ({ play }: { play: Playing }): JSX.Element | null =>
  play.kind === 'example' ? <p class="example-mark">{EXAMPLE_NOTE}</p> : null;

/** The frame of a widget with dice. */
export function Widget({
  kind,
  game,
  setting,
  play,
  asked,
  quiet = setting === 'page',
  controls,
  spoken,
  children,
}: Props): JSX.Element {
  const root = useRef<HTMLFieldSetElement>(null);
  const open = setting === 'page';
  const taps = play.taps + (asked?.times ?? 0);
  useLayoutEffect(() => {
    if (quiet && taps === 0) return;
    reveal(() => {
      const answers = answersIn(root.current);
      // The way to roll is shown too, as far as the answer leaves room. In play the next roll is someone else's.
      const rollsOn = setting === 'tray' || answers.length === 0;
      return [rollsOn ? root.current?.querySelector('[data-to-roll]') : null, ...answers];
    });
  }, [taps]);

  return (
    // In the text, the move itself is the widget.
    <fieldset
      class={open ? 'tool panel' : 'tool'}
      data-widget={setting === 'tray' ? undefined : kind}
      data-game={game}
      ref={root}
    >
      {open && controls}
      {children}
      {!open && controls}
      <Announce {...spoken} text={play.kind === 'example' ? `${EXAMPLE_NOTE} ${spoken.text}` : spoken.text} />
    </fieldset>
  );
}
