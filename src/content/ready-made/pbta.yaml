# Heroes for a first game. Their stats are the suggested spread. A field that is left out is a new hero's.
# A bond finds its hero by name, since a hero who is taken gets a new id.
- id: mirra
  name: Мирра
  notes: Разведчица. Лук, тихие сапоги и привычка считать выходы.
  stats: { str: 0, dex: 2, con: 0, int: 1, wis: 1, cha: -1 }
  armor: light
  ammo: 3
  rations: 5
  bonds:
    - { heroId: null, name: Борг, value: 2 }
    - { heroId: null, name: Тихон, value: 1 }
    - { heroId: null, name: Ясна, value: 1 }

- id: borg
  name: Борг
  notes: Воин. Топор, щит и ни одной лишней мысли.
  stats: { str: 2, dex: 1, con: 1, int: -1, wis: 0, cha: 0 }
  armor: heavy
  rations: 5
  bonds:
    - { heroId: null, name: Мирра, value: 2 }
    - { heroId: null, name: Тихон, value: 1 }
    - { heroId: null, name: Ясна, value: 1 }

- id: tikhon
  name: Тихон
  notes: Жрец. Договорится и с богом, и с трактирщиком.
  stats: { str: 0, dex: -1, con: 1, int: 0, wis: 2, cha: 1 }
  armor: medium
  rations: 5
  bonds:
    - { heroId: null, name: Ясна, value: 2 }
    - { heroId: null, name: Мирра, value: 1 }
    - { heroId: null, name: Борг, value: 1 }

- id: yasna
  name: Ясна
  notes: Колдунья. Сначала читает, потом поджигает.
  stats: { str: -1, dex: 0, con: 0, int: 2, wis: 1, cha: 1 }
  rations: 5
  bonds:
    - { heroId: null, name: Тихон, value: 2 }
    - { heroId: null, name: Мирра, value: 1 }
    - { heroId: null, name: Борг, value: 1 }
