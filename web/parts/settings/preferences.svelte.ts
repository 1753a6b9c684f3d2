import * as v from 'valibot';
import { LANGUAGES } from '../../base/i18n/language.ts';
import { StoredValue } from '../../base/storage/stored-value.svelte.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
export const LANGUAGE_CHOICES = ['auto', ...LANGUAGES] as const;
export const CONFIRM_CHOICES = ['auto', 'always', 'never'] as const;

/** Each field falls back by itself, so adding one needs no new version of the record. */
const schema = v.object({
  language: v.fallback(v.picklist(LANGUAGE_CHOICES), 'auto'),
  theme: v.fallback(v.picklist(THEMES), 'auto'),
  confirm: v.fallback(v.picklist(CONFIRM_CHOICES), 'auto'),
  sound: v.fallback(v.boolean(), true),
  coordinates: v.fallback(v.boolean(), true),
  moveNumbers: v.fallback(v.boolean(), false),
  threatWarnings: v.fallback(v.boolean(), false),
  showThinking: v.fallback(v.boolean(), true),
  ponder: v.fallback(v.boolean(), false),
  allThreads: v.fallback(v.boolean(), false),
});

type Preferences = v.InferOutput<typeof schema>;

const defaults = v.getFallbacks(schema);
const stored = new StoredValue<Preferences>('preferences', schema, defaults);

/** Reactive, and bindable: assigning to a field saves it. */
export const preferences: Preferences = new Proxy<Preferences>(
  { ...defaults },
  {
    get: (_, key: keyof Preferences) => stored.current[key],
    set(_, key, value: unknown): boolean {
      void stored.update((current) => ({ ...current, [key]: value }));
      return true;
    },
  },
);

export function loadPreferences(): Promise<void> {
  return stored.load();
}
