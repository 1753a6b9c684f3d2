import { perPage } from '../../model/services.ts';
import { Sounds } from '../../ui/sound/sounds.ts';
import { PREFERENCES } from './preferences.ts';

export const useSounds = perPage(
  ({ store }) => new Sounds(() => store.value(PREFERENCES).current.sound),
);
