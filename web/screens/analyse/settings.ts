import * as v from 'valibot';
import type { Engine } from '../../../lib/engine/api.ts';
import { settingsKind } from '../../base/storage/kind.ts';
import { availableThreads } from '../../model/engine/support.ts';
import { useServices, useStored } from '../../model/services.ts';

export const LINE_COUNTS = [1, 2, 3, 4, 5] as const;
export const MEMORY_CHOICES = [16, 32, 64, 128, 256, 512] as const;

export const ANALYSIS_SETTINGS = settingsKind('analysis', {
  isOn: v.fallback(v.boolean(), true),
  lines: v.fallback(v.picklist(LINE_COUNTS), 3),
  threads: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(1)), 1),
  hashMb: v.fallback(v.picklist(MEMORY_CHOICES), 32),
});

/** Gives a way to take the engine as the person has set it. */
export function useAnalysisEngine(): () => Promise<Engine> {
  const { engine } = useServices();
  const settings = useStored(ANALYSIS_SETTINGS).fields;
  return () => engine.forHelp(Math.min(settings.threads, availableThreads()), settings.hashMb);
}
