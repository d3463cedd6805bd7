/** Astro puts every imported sheet into the page, a lazy part's too. One that is imported by `?url` waits for this. */
export function withStyles<Part>(part: Promise<Part>, href: string): Promise<Part> {
  const styled = new Promise((onload, fail) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload });
    link.onerror = (error) => (link.remove(), fail(error));
    document.head.append(link);
  });
  return Promise.all([part, styled]).then(([value]) => value);
}
