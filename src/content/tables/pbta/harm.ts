/** The words of the 2д6 game's harm rules. The numbers beside them come from the engine. */
import type { Armor, HarmBand, HarmCategory, Pain, Wound } from '../../../rules/pbta/harm.ts';

export const ARMOR_NAMES: Record<Armor, string> = {
  none: 'без брони',
  light: 'лёгкая',
  medium: 'средняя',
  heavy: 'тяжёлая',
};

export const CATEGORY_NAMES: Record<HarmCategory, { short: string; full: string }> = {
  bruising: { short: 'Синяк или шрам', full: 'Это может оставить синяк или шрам' },
  deadly: { short: 'Может убить', full: 'Это может тебя убить' },
  mangling: {
    short: 'Кусок мяса',
    full: 'Это может сделать из тебя кусок мёртвого, изуродованного мяса',
  },
};

/** How each cell of the harm table feels. What it costs is derived from the engine's table. */
export const HARM_REMARKS: Record<HarmCategory, Record<HarmBand, string>> = {
  bruising: {
    '13+': 'Да плевать.',
    '10-12': 'Ерунда.',
    '7-9': 'А вот это больно.',
    '6-': 'Прилетело откуда не ждали.',
  },
  deadly: {
    '13+': 'На сей раз пронесло.',
    '10-12': 'Больно до чёртиков, но обошлось.',
    '7-9': 'Досталось крепко, но не насмерть.',
    '6-': 'Кишки наружу.',
  },
  mangling: {
    '13+': 'Боль адская, но за тебя вступились сами боги.',
    '10-12': 'Боль адская, но тебя спасает чудо.',
    '7-9': 'Весь мир — сплошная боль. Зато ты живёшь.',
    '6-': 'И ты ещё дышишь?',
  },
};

export const ARMOR_TEXTS: Record<Armor, string> = {
  none: 'Доспехов нет.',
  light: 'Лёгкие доспехи.',
  medium: 'Средние доспехи.',
  heavy: 'Тяжёлые доспехи.',
};

export interface Injury {
  name: string;
  /** The text in a few words, for a button. */
  gist?: string;
  text: string;
}

export const PAIN_TEXTS: Record<Pain, Injury> = {
  hurt: {
    name: 'Досталось',
    gist: '−1 к следующему броску',
    text: 'Ноет синяк или свежий шрам: −1 к следующему броску.',
  },
  fallen: {
    name: 'Потеря позиции',
    gist: 'падаешь или сходишь с места',
    text: 'Ты падаешь, или тебе приходится сменить позицию.',
  },
  dropped: { name: 'Пустые руки', gist: 'роняешь то, что держишь', text: 'Ты роняешь то, что держишь.' },
  cornered: {
    name: 'Западня',
    gist: 'выбирайся, избегая опасности',
    text: 'Тебя загоняют в угол, окружают, ловят в западню, или ты подставляешься как-то иначе. Пока не выберешься, тебе нужно действие «Избегать опасность».',
  },
  distracted: {
    name: 'Потеря бдительности',
    gist: 'упускаешь важное',
    text: 'Ты теряешь из виду то, за чем следишь, или пропускаешь что-то важное.',
  },
};

export const WOUND_TEXTS: Record<Wound, Injury> = {
  bleeding: {
    name: 'Кровотечение',
    gist: 'придётся превозмогать боль',
    text: 'Кровь так и хлещет, без лекаря долго не протянуть. Пока не исцелишься, действовать придётся, превозмогая боль.',
  },
  complications: {
    name: 'Осложнения',
    gist: 'мастер добавит боль',
    text: 'Рана скверная: мастер добавит тебе одну боль на свой выбор.',
  },
  limb: {
    name: 'Покалеченная конечность',
    gist: 'рука или нога',
    text: 'Рука или нога сломана, отрублена или отказала по другой причине.',
  },
  'out-of-action': {
    name: 'Выход из строя',
    gist: 'оглушение или обморок',
    text: 'Тебя оглушает, ты теряешь сознание или ещё как-то выбываешь из строя.',
  },
  blinded: {
    name: 'Слепота',
    gist: 'ничего не видишь',
    text: 'Ты слепнешь и не видишь ровным счётом ничего.',
  },
  'heroic-death': {
    name: 'Героическая смерть',
    gist: 'умрёшь в конце сцены',
    text: 'Рана смертельна. Можешь драться дальше, не замечая ни ран, ни боли, но кончится сцена — и ты умрёшь.',
  },
};
