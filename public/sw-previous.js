// Part of the service worker. When one tab accepts a new version, another may still show the old one
// and ask for its hashed files, so they are kept until the version after.
self.addEventListener('install', (event) => {
  event.waitUntil(
    (async () => {
      const current = (await caches.keys()).find(
        (name) => name.startsWith('living-rules-precache') && name.endsWith(self.registration.scope),
      );
      if (!current) return;
      await caches.delete('living-rules-previous');
      const [from, to] = await Promise.all([caches.open(current), caches.open('living-rules-previous')]);
      const hashed = (await from.keys()).filter(({ url }) => /\/_astro\/|\/search\/\w+\/|\.pf_/.test(url));
      await Promise.all(hashed.map(async (request) => to.put(request, await from.match(request))));
    })(),
  );
});
