/** From one tap's click to the next one's touch. A deliberate second tap takes longer. */
export const DOUBLE_TAP_MS = 300;
/** How far apart the two may land, in pixels. */
const REACH = { touch: 30, mouse: 6 };

const CONTROLS = 'a, button, label, summary, [type=checkbox], [type=radio], [role=gridcell]';

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/**
 * Drops the second tap of a double tap, whatever has come under the finger since the first. A
 * control that is meant to be tapped again at once has the attribute `data-repeats`.
 */
export function ignoreDoubleTaps(page: Window): void {
  let first: { x: number; y: number; at: number; control: Element } | undefined;
  let isSecond = false;

  function press(event: PointerEvent): void {
    if (!first) return;
    const { x, y, at, control } = first;
    const distance = Math.hypot(event.clientX - x, event.clientY - y);
    const isNear = distance <= REACH[event.pointerType === 'mouse' ? 'mouse' : 'touch'];
    const isMeant = controlOf(event) === control && control.hasAttribute('data-repeats');
    isSecond = isNear && event.timeStamp - at < DOUBLE_TAP_MS && !isMeant;
  }

  function follow(event: MouseEvent): void {
    // A click that comes from a key or a script counts no taps.
    if (event.detail === 0) return;
    const control = controlOf(event);
    if (isSecond) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (control && event.type === 'click') {
      first = { x: event.clientX, y: event.clientY, at: event.timeStamp, control };
    }
    if (event.type === 'click') isSecond = false;
  }

  /** Enter presses a button again and again for as long as it is held. */
  function hold(event: KeyboardEvent): void {
    const control = event.repeat && event.key === 'Enter' && controlOf(event);
    if (!control || control.hasAttribute('data-repeats')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  page.addEventListener('keydown', hold, { capture: true });
  page.addEventListener('pointerdown', press, { capture: true });
  // A list of options opens as the button goes down.
  page.addEventListener('mousedown', follow, { capture: true });
  page.addEventListener('click', follow, { capture: true });
}
