import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { button } from "../markup.js";
import { copy, download } from "../saving.js";
import { closeSheet, openSheet } from "../screen.js";
import { fileName } from "../words.js";

/** @param {string[]} rows Each a row of modules, with 1 for black. @param {string} label */
function qrCode(rows, label) {
  const squares = rows.flatMap((row, y) => [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" viewBox="-4 -4 ${rows.length + 8} ${rows.length + 8}" role="img" aria-label=${label}>
    <path d=${squares.join("")}></path></svg>`;
}

/**
 * A page that holds only the link, and opens in any browser.
 * @param {string} link
 * @param {string} name
 */
export function saveLink(link, name) {
  const anchor = Object.assign(document.createElement("a"), { href: link, textContent: `Open your seat: ${name}` });
  const head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  download(new Blob([head, anchor.outerHTML], { type: "text/html" }), `Muster-${fileName(name)}.html`);
}

/**
 * A link as a QR code and as text.
 * @param {string} link
 * @param {string} token Any token, for drawing the code.
 */
export async function linkShown(link, token) {
  // The link matters more than its picture.
  const code = await call("v1/qr-codes", token, { body: { text: link } }).catch(() => undefined);
  const local = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(link);
  return html`${code ? qrCode(code.rows, "The link as a QR code") : nothing}
${local ? html`<p class="hint">This link works only on this computer. For phones, start Muster with --lan.</p>` : nothing}
<label class="field"><span>The link</span><input readonly .value=${link}></label>`;
}

/**
 * @param {string} title
 * @param {string} link
 * @param {string} token Any token, for drawing the code.
 * @param {string} advice
 * @param {{file?: boolean, onClose?: () => void}} options A link that is to be passed on is shared, and not saved as a `file`.
 */
export async function showLink(title, link, token, advice, { file = true, onClose } = {}) {
  const shown = await linkShown(link, token);
  // Closing the phone's own sheet counts as a failure.
  const share = () => navigator.share({ url: link }).catch(() => undefined);
  openSheet(
    title,
    () => html`<p>${advice}</p>${shown}
<div class="send buttons"><button @click=${closeSheet}>Done</button>
${file ? button("Save as a file", () => saveLink(link, title)) : button("share" in navigator && "Share", share)}
<button class="primary" @click=${() => copy(link)}>Copy the link</button></div>`,
    onClose,
  );
}
