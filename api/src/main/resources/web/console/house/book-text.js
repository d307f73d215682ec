import { html, nothing } from "lit-html";
import { same } from "../json.js";
import { capital } from "../words.js";
import { KINDS, kinds, partIn, partsOf, partsOfKind, partTold, textOf, titleOf } from "./book.js";
import { partInWords, tableTold } from "./wording.js";

/** @import { Book, Part } from "./book.js" */
/** @import { Context, Line } from "./wording.js" */

/** @param {Line[]} lines @returns {unknown} */
const nested = (lines) =>
  html`<ul class="sentences">${lines.map(({ text, under }) => html`<li>${text}${under?.length ? nested(under) : nothing}</li>`)}</ul>`;

/** @param {Line[]} lines */
const paragraphs = (lines) =>
  lines.map(({ text, under }) => html`<p>${text}</p>${under?.length ? nested(under) : nothing}`);

/** The umpire's own text may lag behind a rule, so what it does is always there to be read. @param {Part} part @param {Context} context */
function partText(part, context) {
  const exact = partInWords(part, context);
  const text = textOf(part);
  const brief = part.kind === "tables" ? tableTold(part.value, context, true) : text ? [{ text }] : exact;
  return html`${paragraphs(brief)}
    ${same(brief, exact) ? nothing : html`<details class="exactly"><summary>Exactly what it does</summary>${paragraphs(exact)}</details>`}`;
}

/** House rules, for players to read. @param {Book} book @param {Context["nameOf"]} nameOf */
export const bookText = (book, nameOf) =>
  kinds.map((kind) => {
    const rows = partsOfKind(book, kind).map(
      (part) => html`<li><b>${titleOf(part)}</b>${partText(part, { book, nameOf })}</li>`,
    );
    return rows.length === 0 ? nothing : html`<h3>${KINDS[kind].title}</h3><ul class="rows">${rows}</ul>`;
  });

/**
 * Each part that differs between two books, as it was and as it is.
 * @param {Book} was
 * @param {Book} is
 * @param {Context["nameOf"]} nameOf
 */
export function bookChanges(was, is, nameOf) {
  const text = (/** @type {Part} */ part, /** @type {Book} */ book) => partText(part, { book, nameOf });
  const row = (/** @type {Part} */ part, /** @type {string} */ how, /** @type {unknown} */ content) =>
    html`<details><summary>${capital(partTold(part))} ${how}</summary><div class="group">${content}</div></details>`;
  return [
    ...partsOf(is).flatMap((part) => {
      const old = partIn(was, part.kind, part.id);
      if (!old) return [row(part, "is new", text(part, is))];
      if (same(old.value, part.value)) return [];
      return [row(part, "before and after", html`<b>Before</b>${text(old, was)}<b>After</b>${text(part, is)}`)];
    }),
    ...partsOf(was)
      .filter(({ kind, id }) => !partIn(is, kind, id))
      .map((part) => row(part, "is gone", text(part, was))),
  ];
}
