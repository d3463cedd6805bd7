import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fromFile, fromLink, LINK_MARK, type Parcel, type Unpacked } from '../../state/saved/parcel.ts';
import type { GameTypes, HeroOf } from '../../state/session.ts';
import { rejectionText } from '../../words/saved/rejections.ts';
import { Modal } from '../ui/screens/Modal.tsx';
import { downloadHeroes } from './backup.ts';
import { ImportPreview } from './ImportPreview.tsx';
import type { RosterProps } from './roster-props.ts';

/** Heroes in and out: a backup file, a pasted link, or the link that opened this page. */
export function Transfer<G extends GameTypes>({ roster, words }: RosterProps<G>): JSX.Element {
  const [link, setLink] = useState('');
  const [parcel, setParcel] = useState<Parcel<HeroOf<G>>>();
  const [report, setReport] = useState<{ text: string; failed: boolean }>();
  const picker = useRef<HTMLInputElement>(null);

  const receive = (unpacked: Unpacked<HeroOf<G>>): void => {
    setParcel(unpacked.ok ? unpacked.value : undefined);
    setReport(unpacked.ok ? undefined : { text: rejectionText(unpacked, roster.spec.game), failed: true });
  };
  const readFile = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const file = input.files?.[0];
    if (file)
      await fromFile(file, roster.spec).then(receive, () =>
        setReport({ text: 'Браузер не смог открыть этот файл.', failed: true }),
      );
    input.value = '';
  };
  // The link stays in the address until it is answered, so a reload offers it again.
  const close = (): void => {
    setParcel(undefined);
    if (location.hash.startsWith(LINK_MARK)) history.replaceState(null, '', location.pathname);
  };
  useEffect(() => {
    const readAddress = (): unknown =>
      location.hash.startsWith(LINK_MARK) && fromLink(location.hash, roster.spec).then(receive);
    readAddress();
    addEventListener('hashchange', readAddress);
    return () => removeEventListener('hashchange', readAddress);
  }, []);

  return (
    <div class="stack">
      <p class="hint">
        Герои хранятся только в этом браузере, и он может их стереть: при чистке, нехватке места или если
        долго не заходить. Спасает одно — копия в файле.
      </p>
      <div class="row">
        <button type="button" disabled={!roster.player.value.hero} onClick={() => downloadHeroes(roster)}>
          Скачать копию
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Загрузить файл
        </button>
        <input type="file" hidden ref={picker} onChange={readFile} />
      </div>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          void fromLink(link, roster.spec).then(receive);
        }}
      >
        <label class="field">
          <span>Ссылка на героя</span>
          <input
            type="text"
            inputMode="url"
            autocomplete="off"
            placeholder="Вставь сюда"
            value={link}
            onInput={({ currentTarget }) => setLink(currentTarget.value)}
          />
        </label>
        <button>Открыть</button>
      </form>
      <p role="status">{!report?.failed && report?.text}</p>
      {parcel && (
        <ImportPreview
          roster={roster}
          words={words}
          parcel={parcel}
          onClose={close}
          onDone={(done) => {
            setReport(done);
            if (!done.failed) setLink('');
          }}
        />
      )}
      {report?.failed && !parcel && (
        <Modal
          title="Не получилось загрузить"
          onClose={() => {
            setReport(undefined);
            close();
          }}
        >
          <p role="alert">{report.text} Твои герои остались как были.</p>
          <button>Понятно</button>
        </Modal>
      )}
    </div>
  );
}
