import { constants, gzipSync } from 'node:zlib';
import { sharedLength } from '../../src/search/forms.ts';
import { MODEL_ENCODING, NO_SHARED_LETTERS, WEIGHT_STEP } from '../../src/search/model.ts';
import type { Student } from './student.ts';

const ALPHABET = new TextDecoder(MODEL_ENCODING).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
const MOST_SHARED_LETTERS = 25;

/** The model file: the reverse of `unpackModel`, gzipped. Like values stand together, which compresses best. */
export function packModel(labels: string[], { bias, table }: Student): Buffer {
  if (labels.length > 256) throw new Error('A label is stored in one byte, so there can be 256 at most.');
  const keys = [...table.keys()]
    .filter((key) => [...key].every((letter) => ALPHABET.includes(letter)))
    .sort();
  const packedKeys = keys.map((key, index) => {
    const shared = Math.min(MOST_SHARED_LETTERS, sharedLength(key, keys[index - 1] ?? ''));
    return String.fromCharCode(NO_SHARED_LETTERS + shared) + key.slice(shared);
  });
  const text = `${JSON.stringify({ labels, bias: bias.map((value) => Number(value.toFixed(2))) })}\n${packedKeys.join('')}\0`;
  const votes = keys.map((key) => table.get(key)?.toSorted((a, b) => b.weight - a.weight) ?? []);
  const bytes = [
    ...Array.from(text, (letter) => ALPHABET.indexOf(letter)),
    ...votes.map(({ length }) => length),
    ...votes.flat().map(({ label }) => label),
    ...votes.flat().map(({ weight }) => Math.round(weight / WEIGHT_STEP)),
  ];
  return gzipSync(Uint8Array.from(bytes), { level: 9, memLevel: 6, strategy: constants.Z_FILTERED });
}
