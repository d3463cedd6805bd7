const TYPES = {
  json: 'application/json',
  mdx: 'text/markdown;charset=utf-8',
  txt: 'text/plain;charset=utf-8',
};

export function download(name: string, text: string, extension: keyof typeof TYPES = 'json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  link.download = `living-rules-${name}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
