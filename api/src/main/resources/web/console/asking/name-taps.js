import { call } from "../api.js";
import { currentRoute, rootOf } from "../routes.js";
import { closeSheet } from "../screen.js";
import { historyOf } from "./addresses.js";
import { meant, subjectsIn } from "./subjects.js";

/** @import { Game } from "../game/game.js" */
/** @import { Mention } from "./subjects.js" */

/** These have a tap of their own, hold unsent work, or would lead to the page that they are on. */
const TAKEN =
  "a, button, summary, label, select, textarea, form, [role=button], main.editor, dialog:has(form, .send), title, .unlinked";

/** How far a finger may miss a name, in pixels. */
const SLACK = 5;

const ignore = () => undefined;

/** @param {EventTarget} target @returns {target is Element} */
const isElement = (target) => target instanceof Element;

/**
 * Makes every name on a game's screens open its history. The names stay plain text: they are found in the page as it
 * is drawn, underlined by a highlight, and hit by their place on the screen.
 *
 * Markup may help. `data-about` lists the subjects that its text is about, for when several have one name, and
 * `data-subject` makes a whole shape stand for one.
 */
export class NameTaps {
  /** @type {WeakMap<Node, {key: string, mentions: Mention[]}>} */
  #found = new WeakMap();
  #due = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {Element} root @returns {Generator<Mention & {node: Text}>} */
  *#within(root) {
    const { subjects } = this.game;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) =>
      node instanceof Element && node.matches(`${TAKEN}, svg`) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT,
    );
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (!(node instanceof Text)) continue;
      const key = `${subjects.version} ${node.data}`;
      const known = this.#found.get(node);
      const mentions = known?.key === key ? known.mentions : subjects.mentionsIn(node.data);
      this.#found.set(node, { key, mentions });
      for (const mention of mentions) yield { ...mention, node };
    }
  }

  /** Reads the names that the view lacks: of forces that have lately gone, or of a battle's armies and place. */
  #learn() {
    const { game } = this;
    const { view, id, token, subjects } = game;
    if (view && "armies" in view)
      game.reading("names", view.year, () => game.read("/events", { order: "newest", limit: 200 }));
    else if (view?.origin && !game.guestAt) {
      game.reading("names", id, async () => {
        const query = { about: `battle:${id}`, limit: 1, voided: true };
        const { names } = await call(`v1/campaigns/${rootOf(id)}/events`, token, { query });
        subjects.learn({ ...names, ...subjectsIn(view) });
      });
    }
  }

  /** Underlines the names, in a browser that can. */
  mark() {
    this.#learn();
    // An iPhone reports a tap on plain text only inside an element that listens for one.
    for (const part of document.body.children) part.addEventListener("click", ignore);
    if (this.#due || !("highlights" in CSS)) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      const names = new Highlight();
      for (const { node, start, end } of this.#within(document.body))
        names.add(new StaticRange({ startContainer: node, startOffset: start, endContainer: node, endOffset: end }));
      CSS.highlights.set("names", names);
    });
  }

  /** @param {MouseEvent} event */
  #subjectAt(event) {
    const path = event.composedPath().filter(isElement);
    if (path.some((element) => element.matches(TAKEN))) return undefined;
    const whole = path.find((element) => element.hasAttribute("data-subject"));
    if (whole) return whole.getAttribute("data-subject");
    const hit = (/** @type {DOMRect} */ { left, right, top, bottom }, slack = SLACK) =>
      Math.max(left - event.clientX, event.clientX - right, top - event.clientY, event.clientY - bottom) <= slack;
    // A map's lettering lets taps through, and a tap that misses a place while a force is in hand must do nothing.
    const map = path.find((element) => element.matches("svg"));
    if (map) {
      const labels = map.querySelector(".chosen") ? [] : [...map.querySelectorAll("text[data-subject]")];
      return labels.find((label) => hit(label.getBoundingClientRect(), 0))?.getAttribute("data-subject");
    }
    const boxed = [...this.#within(path[0])].map((mention) => {
      const range = new Range();
      range.setStart(mention.node, mention.start);
      range.setEnd(mention.node, mention.end);
      return { ...mention, boxes: [...range.getClientRects()] };
    });
    const [name] = [0, SLACK].flatMap((slack) =>
      boxed.filter(({ node, boxes }) => boxes.some((box) => hit(box, slack)) && isShown(node)),
    );
    if (!name) return undefined;
    const present = Object.keys(this.game.view ? subjectsIn(this.game.view) : {});
    const contexts = [];
    for (let part = name.node.parentElement; part; part = part.parentElement)
      if (part.dataset.about) contexts.push(part.dataset.about.split(/[ ,]/));
    return meant(name.subjects, name.node.data.slice(0, name.start), [...contexts, present]);
  }

  /** @param {MouseEvent} event */
  tapped(event) {
    const subject = getSelection()?.isCollapsed === false ? undefined : this.#subjectAt(event);
    const leaves = event.composedPath().some((target) => isElement(target) && target.matches("dialog a.ask"));
    if (subject || leaves) closeSheet();
    if (subject) location.assign(historyOf(this.game, subject, currentRoute().query.get("at")));
  }

  /** A mouse shows a hand over a name. @param {PointerEvent} event */
  hovered(event) {
    if (event.pointerType === "mouse") document.body.classList.toggle("on-name", Boolean(this.#subjectAt(event)));
  }
}

/** What is folded away may still have a box. @param {Text} node */
const isShown = (node) => !node.parentElement?.closest("details:not([open])");
