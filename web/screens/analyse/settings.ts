import * as v from 'valibot';
import type { Engine } from '../../../lib/engine/api.ts';
import { StoredValue } from '../../base/storage/stored-value.svelte.ts';
import { sharedEngine } from '../../model/engine/shared-engine.svelte.ts';
import { availableThreads } from '../../model/engine/support.ts';

export const LINE_COUNTS = [1, 2, 3, 4, 5] as const;
export const MEMORY_CHOICES = [16, 32, 64, 128, 256, 512] as const;

const schema = v.object({
  isOn: v.fallback(v.boolean(), true),
  lines: v.fallback(v.picklist(LINE_COUNTS), 3),
  threads: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(1)), 1),
  hashMb: v.fallback(v.picklist(MEMORY_CHOICES), 32),
});

type AnalysisSettings = v.InferOutput<typeof schema>;

export const analysisSettings = new StoredValue<AnalysisSettings>(
  'analysis',
  schema,
  v.getFallbacks(schema),
);

export function changeSettings(change: Partial<AnalysisSettings>): void {
  void analysisSettings.update((settings) => ({ ...settings, ...change }));
}

export function analysisEngine(): Promise<Engine> {
  const { threads, hashMb } = analysisSettings.current;
  return sharedEngine.take(Math.min(threads, availableThreads()), hashMb);
}
