import { on } from 'svelte/events';

/** A clicked cell would take the focus, and with it the arrow keys that step through the moves. */
export function leaveArrowsToReplay(board: HTMLElement): () => void {
  return on(board, 'mousedown', (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}
