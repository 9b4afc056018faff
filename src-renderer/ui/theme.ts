import { THEMES, type Theme } from '@shared/commands/command';

const KEY = 'theme';

export const chosenTheme = (): Theme => THEMES.find((theme) => theme === localStorage.getItem(KEY)) ?? 'dark';

const apply = (): void => void (document.documentElement.dataset['theme'] = chosenTheme());

export function chooseTheme(theme: Theme): void {
  localStorage.setItem(KEY, theme);
  apply();
}

/** Every window follows a choice that is made in one. */
export function followTheme(): void {
  apply();
  addEventListener('storage', apply);
}
