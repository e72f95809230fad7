// Where the keyboard's focus belongs during the play.

/** The most pressing first: a lesson to be read, a card to play, and Step. */
const CONTROLS = [
  "#lesson[data-to-read] button",
  "#hand:has([data-playable]) [tabindex='0']",
  "#prompt-actions button",
];

/** Returns whether there was anything to focus. */
export function focusThePlay() {
  const control = CONTROLS.map((each) => document.querySelector(each)).find(Boolean);
  if (control instanceof HTMLElement) control.focus();
  return control === document.activeElement;
}

// The page cannot know that it is worked by keyboard until a key is pressed. So the first Tab goes
// straight to the play, and Shift with Tab still reaches the top bar.
addEventListener(
  "keydown",
  (event) => {
    const isFresh =
      event.key === "Tab" && !event.shiftKey && document.activeElement === document.body;
    if (isFresh && focusThePlay()) event.preventDefault();
  },
  { once: true },
);
