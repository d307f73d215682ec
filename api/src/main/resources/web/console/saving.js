import { say } from "./screen.js";

/** @param {Blob} content @param {string} name */
export function download(content, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Plain HTTP has no clipboard API, so this copies a selection. `markup` is the same as HTML, for where that can be pasted. @param {string} text */
export function copy(text, markup = "") {
  const back = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, className: "unseen", readOnly: true });
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.addEventListener("copy", (event) => {
    if (!markup) return;
    event.clipboardData?.setData("text/plain", text);
    event.clipboardData?.setData("text/html", markup);
    event.preventDefault();
  });
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  if (back instanceof HTMLElement) back.focus();
  say(copied ? "Copied." : `This browser wouldn't copy it. Here it is: ${text}`, !copied);
  return copied;
}

/**
 * @param {number} width
 * @param {number} height
 */
export function canvasOf(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return { canvas, pen: /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")) };
}
