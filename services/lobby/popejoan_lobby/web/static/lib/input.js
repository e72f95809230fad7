// How the page is being worked: by keyboard, or by taps that may come in pairs.

const DOUBLE_TAP = { time: 500, distance: 24 };

let byKeyboard = false;
let byMouse = false;
/** @type {{click: MouseEvent, control: Element | null} | undefined} */
let last;

/** Move the focus only for keyboard users. On a touch screen its ring would look like a hint. */
export function usesKeyboard() {
  return byKeyboard;
}

addEventListener("pointerdown", ({ pointerType }) => {
  byKeyboard = false;
  byMouse = pointerType === "mouse";
});

addEventListener(
  "keydown",
  (event) => {
    byKeyboard = true;
    // A held key would press each button that the focus moves on to.
    if (event.repeat && event.key === "Enter" && isGuarded(controlOf(event)))
      event.preventDefault();
  },
  { capture: true },
);

// The first tap of a double tap may close a dialog or replace a button. The second must not press
// whatever has come under the finger, or press again a control that is marked `data-single-tap`.
addEventListener(
  "click",
  (click) => {
    if (!click.detail) return; // From a keyboard or a screen reader.
    const control = controlOf(click);
    // The time counts here even for a mouse, so that someone who keeps clicking still gets on.
    const isTooSoon = last && click.timeStamp - last.click.timeStamp < DOUBLE_TAP.time;
    const isRepeat = isTooSoon && control?.matches("[data-single-tap]");
    const isUnmeant = last?.control === control ? isRepeat : isGuarded(control);
    if (last?.control && isUnmeant && isSecondTap(last.click, click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = { click, control };
    }
  },
  { capture: true },
);

/** @param {MouseEvent} first @param {MouseEvent} second */
function isSecondTap(first, second) {
  // A mouse's clicks are counted by the system, but not every phone counts taps.
  if (byMouse) return second.detail > 1;
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.time && distance < DOUBLE_TAP.distance;
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest("a, button") : null;
}

/** @param {Element | null} control */
function isGuarded(control) {
  return Boolean(control?.closest("[data-guard-taps]"));
}
