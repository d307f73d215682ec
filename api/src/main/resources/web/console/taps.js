import { Presses } from "./double-tap.js";

/** @import { Press } from "./double-tap.js" */

const CONTROLS = "button, a, label, summary, input, [role=button]";

/** These commit to something, even where no command goes. */
const WEIGHTY = "[aria-disabled], .primary, .remove";

const presses = new Presses();

/** The press that the next click comes from. A label's box and a form's button get a second click, which has none. @type {{mouse: boolean, key?: string, again: boolean} | undefined} */
let begun;
let lastKey = "";
/** @type {{control: Element, text: string | null, at: Press["at"]} | undefined} */
let last;

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? (target.closest(CONTROLS) ?? target) : undefined);

function replaced() {
  if (!last) return false;
  const there = controlOf(last.at ? document.elementFromPoint(last.at.x, last.at.y) : document.activeElement);
  return there !== last.control || there.textContent !== last.text;
}

/** @param {MouseEvent} event */
function guard(event) {
  const [press, control] = [begun, controlOf(event.target)];
  begun = undefined;
  if (!press || !control) return;
  const at = press.key ? undefined : { x: event.clientX, y: event.clientY };
  // A touch screen may count every tap as a first click.
  const repeats = press.mouse ? event.detail > 1 : press.again;
  const onMap = control instanceof SVGElement;
  if (presses.isSecond({ time: performance.now(), at, repeats: repeats && !onMap }, replaced)) {
    event.stopPropagation();
    event.preventDefault();
    return;
  }
  last = { control, text: control.textContent, at };
  if (control.matches(WEIGHTY)) presses.counted();
}

/** The first tap is dealt with before the second lands, which would then end a second phase or press what the first has opened. */
export function ignoreDoubleTaps() {
  const pointed = (/** @type {PointerEvent} */ event) => {
    begun = { mouse: event.pointerType === "mouse", again: true };
  };
  const keyed = (/** @type {KeyboardEvent} */ { key }) => {
    begun = { mouse: false, key, again: key === lastKey };
    lastKey = key;
  };
  addEventListener("pointerdown", pointed, { capture: true });
  addEventListener("keydown", keyed, { capture: true });
  addEventListener("click", guard, { capture: true });
}

/** Runs what sends a command, so that a second tap is ignored for as long as that takes. @template T @param {() => Promise<T>} work */
export async function whileSending(work) {
  const answered = presses.sending(() => performance.now());
  try {
    return await work();
  } finally {
    answered();
  }
}
