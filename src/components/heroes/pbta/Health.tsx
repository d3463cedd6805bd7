import type { JSX } from 'preact';
import { STAT_NAMES } from '../../../content/tables/pbta/rolls.ts';
import { canTakeMaiming, owedDemand } from '../../../rules/pbta/cascade.ts';
import {
  PAINS,
  PAINS_PER_WOUND,
  WOUNDS,
  WOUNDS_FOR_COMA,
  type Pain,
  type Wound,
} from '../../../rules/pbta/harm.ts';
import { STATS } from '../../../rules/pbta/stats.ts';
import { injuryOf } from '../../../words/pbta/harm.ts';
import { Tick } from '../../ui/Choices.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { RemoveButton } from '../../ui/screens/RemoveButton.tsx';
import { Track } from '../../ui/screens/Track.tsx';
import { HitPicks } from '../../widgets/pbta/harm/HitPicks.tsx';
import { MaimingForm } from '../../widgets/pbta/harm/MaimingForm.tsx';
import type { SheetProps } from './sheet-props.ts';

function Injury({ kind, id, onHeal }: { kind: string; id: Pain | Wound; onHeal: () => void }): JSX.Element {
  const { name, text } = injuryOf(id);
  return (
    <li>
      <span>
        {kind}: <b>{name}</b> <small>{text}</small>
      </span>
      <RemoveButton verb="Вылечить" what={name} onClick={onHeal} />
    </li>
  );
}

function ByHand({ hero, act }: SheetProps): JSX.Element {
  return (
    <Fold summary="Вписать вручную">
      {(
        [
          ['Боль', PAINS],
          ['Рана', WOUNDS],
        ] as const
      ).map(([legend, ids]) => (
        <fieldset class="chips" disabled={!!owedDemand(hero)}>
          <legend>{legend}</legend>
          {ids.map((id) => (
            <button type="button" class="chip" onClick={() => act({ type: 'suffer', id })}>
              {injuryOf(id).name}
            </button>
          ))}
        </fieldset>
      ))}
      <fieldset class="chips">
        <legend>Увечье</legend>
        {STATS.map((stat) => (
          <button type="button" class="chip" onClick={() => act({ type: 'add-maiming', stat })}>
            −1 {STAT_NAMES[stat].short}
          </button>
        ))}
      </fieldset>
    </Fold>
  );
}

export function Health({ hero, act }: SheetProps): JSX.Element {
  const owed = !!owedDemand(hero);
  return (
    <>
      <p class="tracks">
        <Track label="Боль" filled={hero.pains.length} slots={PAINS_PER_WOUND} />
        <Track label="Раны" filled={hero.wounds.length} slots={WOUNDS_FOR_COMA} />
      </p>
      <ul class="lines">
        {hero.wounds.map(({ key, id }) => (
          <Injury kind="Рана" id={id} onHeal={() => act({ type: 'heal-wound', key })} />
        ))}
        {hero.pains.map((id, index) => (
          <Injury kind="Боль" id={id} onHeal={() => act({ type: 'heal-pain', pain: id, index })} />
        ))}
        {hero.maimings.map((stat) => (
          <li>
            <span>
              Увечье: <b>−1 к {STAT_NAMES[stat].short}</b>{' '}
              <small>Это навсегда. Стирай, только если вписано по ошибке.</small>
            </span>
            <RemoveButton
              verb="Стереть"
              what="увечье"
              onClick={() => act({ type: 'remove-maiming', stat })}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        <Tick checked={hero.coma} onChange={(coma) => act({ type: 'set-coma', coma })}>
          Кома
        </Tick>
        {(hero.dead || hero.coma) && (
          <Tick checked={hero.dead} onChange={(dead) => act({ type: 'set-dead', dead })}>
            Смерть
          </Tick>
        )}
      </div>
      {hero.hit && owed && <HitPicks hero={hero} hit={hero.hit} onAct={act} />}
      {canTakeMaiming(hero) && !owed && (
        <Fold summary="Обменять две раны на увечье">
          <MaimingForm key={hero.wounds.length} hero={hero} onAct={act} />
        </Fold>
      )}
      <ByHand hero={hero} act={act} />
    </>
  );
}
