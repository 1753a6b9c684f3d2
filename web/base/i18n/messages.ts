import type { Language } from './language.ts';
import { locale } from './locale.svelte.ts';

type Translations<Messages> = { en: Messages } & Record<Exclude<Language, 'en'>, NoInfer<Messages>>;

/**
 * One subject's messages in every language. English sets the shape, so a missing or misspelt
 * translation fails the type check. Each subject keeps its own `messages.ts`, which loads with it.
 * Read `t.title` where it is shown: each read gives the current language, and is reactive.
 */
export function defineMessages<Messages extends object>(
  translations: Translations<Messages>,
): Readonly<Messages> {
  const messages = {} as Messages;
  for (const key of Object.keys(translations.en) as (keyof Messages)[]) {
    Object.defineProperty(messages, key, {
      enumerable: true,
      get: () => translations[locale.language][key],
    });
  }
  return messages;
}
