import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import ClockField from '../../../../web/parts/setup/ClockField.svelte';

test.each([0, 7])('a custom increment of %i s is shown again as it was', (seconds) => {
  const control = { kind: 'increment', initialMs: 240_000, incrementMs: seconds * 1000 } as const;
  const { body } = render(ClockField, { props: { label: 'Clock', control } });
  expect(/Seconds added.*?value="(\d+)"/s.exec(body)?.[1]).toBe(String(seconds));
});
