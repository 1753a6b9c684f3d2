import { matchLanguage, type Language } from './language.ts';

/** The language on screen. Reading it in a component or an effect follows later changes. */
export const locale: { language: Language } = $state({
  language: matchLanguage(globalThis.navigator?.languages ?? []),
});
