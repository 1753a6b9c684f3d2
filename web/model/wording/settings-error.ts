import type { SettingsError } from '../../../lib/game/settings.ts';
import { t } from './settings-error-messages.ts';

export function explainSettingsError(error: SettingsError): string {
  if (error.code !== 'bad-board') return t.plain[error.code];
  const { cause } = error;
  if (!('found' in cause)) return t.plain[cause.code];
  return t.at[cause.code](t.place(cause.found, cause.column));
}
