import { html, nothing } from "lit-html";
import { faultLines, fileButton } from "../forms/controls.js";
import { fieldsOf, folded, removeButton, within } from "../forms/fields.js";
import { keptFile } from "../forms/kept-file.js";
import { upload } from "../pictures.js";
import { attempt, closeSheet, openSheet, say } from "../screen.js";
import { USUAL_PLAN } from "./hex-grid.js";
import { scrollToMap } from "./map-tools.js";

/** @import { Slot } from "../forms/controls.js" */
/** @import { MapTools } from "./map-tools.js" */
/** @import { GamePath } from "../routes.js" */

/** The request may have 2 MB, and Base64 takes a third more than the file. */
const MOST_MEGABYTES = 1.3;

/**
 * The buttons that bring in a whole map: a picture, a file of places, or a grid of hexes.
 * @param {Slot} root
 * @param {MapTools} tools
 * @param {{base: "v1" | GamePath, token: string}} server Where pictures are kept and files are read.
 * @param {boolean} replaceable Whether a grid may take the place of what is there.
 */
export function mapSources(root, tools, { base, token }, replaceable) {
  const { model } = tools;
  const { setup } = model;
  const sendPicture = async (/** @type {File} */ file) => {
    closeSheet();
    say("Sending the picture…");
    const stored = await upload(base, token, file);
    // What is sent may have been made smaller, and a spreadsheet's pixels are the original's.
    model.usePicture(stored.id, await createImageBitmap(file).catch(() => stored));
    say("");
    tools.begin();
  };
  const pictureButton = (/** @type {string} */ label) =>
    fileButton(label, "image/png,image/jpeg,image/webp", (file) => attempt(() => sendPicture(file)));
  const sheets = () => model.draft.sheets ?? {};
  const read = async (/** @type {File} */ opened) => {
    const file = await keptFile(opened, MOST_MEGABYTES);
    const { columns } = sheets();
    // Another version of the file may lack a column, and could then not be read at all.
    const of = `${file.name} ${opened.lastModified}`;
    Object.assign(sheets(), { open: "file", file, columns: columns?.of === of ? columns : { of, uses: {} } });
  };
  const askForHexes = () => Object.assign(sheets(), { open: "hexes", hexes: sheets().hexes ?? { ...USUAL_PLAN } });
  return html`<div class="buttons">
      ${setup.mapPicture ? html`<button @click=${() => askAboutPicture(root, tools, pictureButton("Use another"))}>The picture…</button>` : pictureButton("Use your own picture")}
      ${fileButton("Read places or roads", ".csv,.tsv,.txt,.md,.xlsx,.geojson,.json", (file) => attempt(() => read(file)))}
      ${replaceable ? html`<button @click=${askForHexes}>A grid of hexes</button>` : nothing}</div>
      ${faultLines(root.form, ["mapPicture"])}`;
}

/** @param {Slot} root @param {MapTools} tools @param {unknown} another The button for another picture. */
function askAboutPicture(root, tools, another) {
  const { model } = tools;
  const slot = () => within(root, "mapPicture", { value: model.setup.mapPicture });
  const then = (/** @type {() => void} */ deed) => () => {
    closeSheet();
    deed();
    scrollToMap();
  };
  const remove = () => {
    model.setup.mapPicture = undefined;
    model.settle();
    tools.begin();
  };
  const ways = html`<p><button @click=${then(() => tools.takeUp("move", model.setup.places))}>Put each place on it</button></p><p class="hint">You tap where each one is, in turn.</p>
    <p><button @click=${then(() => tools.takeUp("line-up"))}>Line it up with the places</button></p><p class="hint">The places stay, and the picture moves.</p>`;
  openSheet(
    "The map's picture",
    () => html`${model.setup.places.length > 0 ? ways : nothing}
      ${folded("Its edges", [slot()], html`<div class="beside">${fieldsOf(slot(), ["left", "right"])}</div><div class="beside">${fieldsOf(slot(), ["top", "bottom"])}</div>`)}
      <div class="buttons">${another} ${removeButton("Remove it", then(remove), "Remove the picture")}</div>`,
  );
}
