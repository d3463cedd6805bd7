export type Document = Record<string, unknown> & { version: number };
export type Migration = (document: Document) => Record<string, unknown>;

/**
 * Entry n turns a save, file or link of version n + 1 into version n + 2. Only ever append, and
 * freeze fixtures of each new version in test/fixtures.
 */
const MIGRATIONS: readonly Migration[] = [];

export const VERSION = MIGRATIONS.length + 1;

export function migrate(document: Document, migrations: readonly Migration[] = MIGRATIONS): Document {
  return migrations
    .slice(document.version - 1)
    .reduce<Document>((old, migration) => ({ ...migration(old), version: old.version + 1 }), document);
}
