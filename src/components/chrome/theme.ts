import { THEME_KEY } from '../../state/keys.ts';
import { onStorageChange, readText, writeText } from '../../state/preferences.ts';

export function bindTheme(): void {
  const root = document.documentElement;
  const button = document.getElementById('theme');
  const systemDark = matchMedia('(prefers-color-scheme: dark)');

  const isDark = (): boolean => (root.dataset.theme ? root.dataset.theme === 'dark' : systemDark.matches);

  function show(theme: string | null): void {
    if (theme !== null) root.dataset.theme = theme;
    button?.setAttribute('aria-pressed', String(isDark()));
  }

  button?.addEventListener('click', () => {
    // Choosing what the system already prefers means following the system again.
    const theme = isDark() !== systemDark.matches ? '' : isDark() ? 'light' : 'dark';
    writeText(THEME_KEY, theme);
    show(theme);
  });
  systemDark.addEventListener('change', () => show(null));
  onStorageChange(() => show(readText(THEME_KEY)));
  show(null);
}
