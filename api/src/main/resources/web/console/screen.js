import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { problemOf } from "./api.js";
import { drafts } from "./drafts.js";
import { button } from "./markup.js";
import { currentRoute } from "./routes.js";
import { steadily } from "./steady.js";
import { stores } from "./storage.js";
import { ignoreDoubleTaps, whileSending } from "./taps.js";

/** @import { Page } from "./routes.js" */
/** `onClose` is told whether the user has left the page, and not closed the sheet himself. @typedef {{title: string, body: () => unknown, onClose?: (left: boolean) => void}} Sheet */

/** @type {Page} */
let page = { render: () => nothing };
/** @type {Sheet | undefined} */
let sheet;
let notice = { text: "", fault: false };
let due = false;

const unstored = () => stores.some((store) => store.failing);

/** The whole page is a function of its state, and Lit changes only what differs. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    // One draft's listener may change another.
    while ([...drafts.values()].some((one) => one.announce()));
    const warned = unstored();
    steadily(() =>
      render(
        html`${page.render(currentRoute())} <footer class="foot">${sheet ? nothing : notices()}${page.dock?.()}</footer> ${dialog()}`,
        document.body,
      ),
    );
    for (const one of drafts.values()) one.save();
    for (const store of stores) store.retry();
    if (unstored() !== warned) redraw();
    const element = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
    if (sheet && !element.open) element.showModal();
    if (!sheet && element.open) element.close();
    if (sheet && !element.contains(document.activeElement)) element.focus();
    page.names?.()?.mark();
  });
}

/** Closes the last page. @param {Page} next */
export function show(next) {
  page.close?.();
  page = next;
  update();
}

/** For an event outside the page, after which it may have to show something else. */
export function update() {
  page.update?.();
  redraw();
}

function dialog() {
  return html`<dialog aria-labelledby="sheet-title" tabindex="-1" @cancel=${closeSheet}>
    ${keyed(
      sheet,
      sheet
        ? html`<h2 id="sheet-title">${sheet.title}</h2>
            ${sheet.body()} ${notices()}
            <button class="close" aria-label="Close" @click=${closeSheet}>✕</button>`
        : nothing,
    )}
  </dialog>`;
}

function notices() {
  return html`<div class="notices">
    ${unstored() ? html`<p class="notice fault" role="alert">This browser's storage is full or blocked. Your latest work and links will be lost if you reload or close this page.</p>` : nothing}
    <div role="status">${notice.text && !notice.fault ? html`<p class="notice">${notice.text}</p>` : nothing}</div>
    ${
      notice.fault
        ? html`<p class="notice fault" role="alert">${notice.text} <button @click=${() => say("")}>Dismiss</button></p>`
        : nothing
    }
  </div>`;
}

/** @param {string} title @param {() => unknown} body @param {Sheet["onClose"]} [onClose] */
export function openSheet(title, body, onClose) {
  closeSheet();
  sheet = { title, body, onClose };
  say("");
}

/** @param {boolean} left */
function dropSheet(left) {
  const closed = sheet;
  sheet = undefined;
  closed?.onClose?.(left);
  redraw();
}

export const closeSheet = () => dropSheet(false);

/** For going to another page. A sheet that holds work may open again when the user comes back. */
export const leaveSheet = () => dropSheet(true);

/** A box keeps its text while it has the focus, so it must lose that when its draft is replaced. */
export function leaveBox() {
  const box = document.activeElement;
  if (box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) box.blur();
}

/** Good news goes away by itself, and a fault stays until it is dismissed. @param {string} text */
export function say(text, fault = false) {
  const said = { text, fault };
  notice = said;
  if (text && !fault) setTimeout(() => notice === said && say(""), 4000);
  redraw();
}

/** Runs something that may be refused, and tells the user if it is. @param {() => Promise<unknown>} work */
export async function attempt(work) {
  try {
    await work();
  } catch (failure) {
    say(problemOf(failure).message, true);
  }
  redraw();
}

let busy = false;

/** For what has no idempotency key, such as a new game or a new token. @param {() => Promise<unknown>} work */
export async function attemptOnce(work) {
  if (busy) return;
  busy = true;
  await whileSending(() => attempt(work));
  busy = false;
}

/** A form's handler. @param {(form: FormData) => Promise<unknown>} work */
export const submitted =
  (work, run = attempt) =>
  (/** @type {SubmitEvent} */ event) =>
    run(() => work(new FormData(/** @type {HTMLFormElement} */ (event.target))));

/**
 * A handler that asks before it acts. The question closes once the work is done.
 * @param {string} title
 * @param {string} warning
 * @param {() => unknown} work
 */
export const confirmed = (title, warning, work) => () => {
  const agree = async () => {
    await work();
    if (sheet?.body === body) closeSheet();
  };
  const body = () =>
    html`<p>${warning}</p><div class="send">${button(title, () => attemptOnce(agree), "primary")}</div>`;
  openSheet(title, body);
};

// A handler needn't ask for a redraw. A box's click comes before its input, and a redraw then would undo the tick.
addEventListener("input", redraw);
addEventListener("click", (event) => event.target instanceof HTMLInputElement || redraw());
ignoreDoubleTaps();
addEventListener("click", (event) => page.names?.()?.tapped(event));
addEventListener("pointermove", (event) => page.names?.()?.hovered(event));
addEventListener("beforeunload", (event) => unstored() && event.preventDefault());
addEventListener("submit", (event) => event.preventDefault());
