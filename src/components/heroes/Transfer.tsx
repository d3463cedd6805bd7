import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fromFile, fromLink, LINK_MARK, type Parcel, type Unpacked } from '../../state/saved/parcel.ts';
import type { GameTypes, HeroOf } from '../../state/session.ts';
import { rejectionText } from '../../words/saved/rejections.ts';
import { Modal } from '../ui/screens/Modal.tsx';
import { downloadHeroes } from './backup.ts';
import { ImportPreview } from './ImportPreview.tsx';
import type { ScreenProps } from './screen.ts';

export interface Inbox {
  takeFile(file: File): Promise<void>;
  takeText(text: string): Promise<void>;
  /** What the last import came to. */
  report: string;
  dialog: ComponentChildren;
}

/** What arrives: a file, a pasted link, or the link that opened this page. A GM's screen `gathers` it into the party. */
export function useInbox<G extends GameTypes>(screen: ScreenProps<G>, gathers: boolean): Inbox {
  const { spec } = screen.roster;
  const [parcel, setParcel] = useState<Parcel<HeroOf<G>>>();
  const [report, setReport] = useState<{ text: string; failed: boolean }>();

  const receive = (unpacked: Unpacked<HeroOf<G>>): void => {
    const gathered = (heroes: HeroOf<G>[]): HeroOf<G>[] =>
      gathers ? heroes.map((hero) => ({ ...hero, inParty: true })) : heroes;
    setParcel(unpacked.ok ? { ...unpacked.value, heroes: gathered(unpacked.value.heroes) } : undefined);
    setReport(unpacked.ok ? undefined : { text: rejectionText(unpacked, spec.game), failed: true });
  };
  // The link stays in the address until it is answered, so a reload offers it again.
  const close = (): void => {
    setParcel(undefined);
    if (location.hash.startsWith(LINK_MARK)) history.replaceState(null, '', location.pathname);
  };
  useEffect(() => {
    const readAddress = (): unknown =>
      location.hash.startsWith(LINK_MARK) && fromLink(location.hash, spec).then(receive);
    readAddress();
    addEventListener('hashchange', readAddress);
    return () => removeEventListener('hashchange', readAddress);
  }, []);

  return {
    takeFile: (file) =>
      fromFile(file, spec).then(receive, () =>
        setReport({ text: 'Браузер не смог открыть этот файл.', failed: true }),
      ),
    takeText: (text) => fromLink(text, spec).then(receive),
    report: report && !report.failed ? report.text : '',
    dialog: parcel ? (
      <ImportPreview {...screen} parcel={parcel} onClose={close} onDone={setReport} />
    ) : (
      report?.failed && (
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
      )
    ),
  };
}

/** Heroes in and out. */
export function Transfer<G extends GameTypes>({
  roster,
  inbox,
}: ScreenProps<G> & { inbox: Inbox }): JSX.Element {
  const [link, setLink] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void (inbox.report && setLink('')), [inbox.report]);
  const readFile = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    if (input.files?.[0]) await inbox.takeFile(input.files[0]);
    input.value = '';
  };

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
          void inbox.takeText(link);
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
      <p role="status">{inbox.report}</p>
    </div>
  );
}
