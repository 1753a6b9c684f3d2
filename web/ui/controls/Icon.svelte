<script lang="ts" module>
  const PATHS = {
    first: 'M6 6v12M18 6l-7 6 7 6',
    previous: 'M15 6l-7 6 7 6',
    next: 'M9 6l7 6-7 6',
    last: 'M18 6v12M6 6l7 6-7 6',
    undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3',
    redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3',
    hint: 'M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8z',
    flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
    draw: 'M6 9.5h12M6 14.5h12',
    pass: 'M5 12h13M13 6l6 6-6 6',
    swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
    pause: 'M9 5v14M15 5v14',
    plus: 'M12 5v14M5 12h14',
    close: 'M6 6l12 12M18 6L6 18',
    check: 'M5 12.5l5 5 9-10.5',
    play: 'M8 5l11 7-11 7z',
    menu: 'M4 7h16M4 12h16M4 17h16',
    chart: 'M4 4v16h16M8 15l4-6 3 3 5-6',
    stones: 'M3 15a6 6 0 1 0 12 0 6 6 0 1 0-12 0M9 9a6 6 0 1 1 6 6M6 15a3 3 0 0 1 3-3',
    shelf: 'M4 4h4v16H4zM8 7h4v13H8M13.5 7l4-1L21 19l-4 1z',

    sliders:
      'M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
    gear: 'M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0M10 3h4l.6 2.6 1.6.9 2.6-.8 2 3.5-2 1.9v1.8l2 1.9-2 3.5-2.6-.8-1.6.9L14 21h-4l-.6-2.6-1.6-.9-2.6.8-2-3.5 2-1.9v-1.8l-2-1.9 2-3.5 2.6.8 1.6-.9z',
    people:
      'M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20a6 6 0 0 1 12 0M16 5.2a3 3 0 0 1 0 5.6M18 14.8a6 6 0 0 1 3 5.2',
    eye: 'M2.5 12c5-9 14-9 19 0-5 9-14 9-19 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
    book: 'M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14',

    gauge: 'M4.5 18a9 9 0 1 1 15 0M12 14l4-5',
    globe: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
    target:
      'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 12h.01',
    search: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L20 20',
    share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
    open: 'M3 19V5h6l2 2.5h8V11M3 19l3-8h16l-3 8z',
    turn: 'M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5',
    mirror: 'M12 3v18M8.5 7L3 17h5.5zM15.5 7L21 17h-5.5z',
    ban: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M5.7 5.7l12.6 12.6',
    trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  /** A screen may bring its own `path`, which keeps it out of the first download. */
  const props: { name: IconName } | { path: string } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d={'name' in props ? PATHS[props.name] : props.path} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
