import { html } from "lit-html";
import { faultLines, fileButton, textBox } from "../forms/controls.js";
import { removeButton, within } from "../forms/fields.js";
import { upload } from "../pictures.js";
import { attempt, redraw } from "../screen.js";
import { counted } from "../words.js";
import { ownReport, photographOf } from "./report.js";

/** @import { Draft } from "../drafts.js" */
/** @import { OwnForm, Slot } from "../forms/controls.js" */
/** @import { Game } from "../game/game.js" */
/** @import { FileReport, Photograph } from "muster-api" */
/** @import { FormDraft } from "../game/form.js" */

const MOST_PHOTOGRAPHS = 12;
const LONGEST_SIDE = 2048;

/**
 * The form of `file-report`. It starts from the report that it would replace.
 * @param {Game} game
 * @param {Draft<FormDraft>} kept
 * @returns {OwnForm<FileReport>}
 */
export function filing(game, kept) {
  let uploads = Promise.resolve();
  let waiting = 0;
  /** @type {() => Partial<FileReport>} */
  const report = () => kept.value?.command ?? {};
  /** @param {File} file */
  const add = (file) => {
    waiting++;
    redraw();
    uploads = uploads.then(async () => {
      await attempt(async () => {
        if ((report().pictures?.length ?? 0) >= MOST_PHOTOGRAPHS)
          throw new Error(`A report may have ${MOST_PHOTOGRAPHS} photographs.`);
        const { id } = await upload(game.path, game.token, file, LONGEST_SIDE).catch((failure) =>
          Promise.reject(new Error(`${file.name}: ${failure.message}`)),
        );
        report().pictures = [...(report().pictures ?? []), { picture: id }];
      });
      waiting--;
      redraw();
    });
  };
  /**
   * @param {Slot<Photograph[] | undefined>} list
   * @param {Photograph} photograph
   * @param {number} index
   */
  const row = (list, photograph, index) => html`<div class="photograph">${photographOf(game, photograph)}
    ${textBox(within(within(list, index), "caption", { label: `Caption ${index + 1}` }))}
    ${removeButton("Remove", () => list.set(list.value?.toSpliced(index, 1)), `Remove photograph ${index + 1}`)}</div>`;
  return {
    about: "All who can see the battle can read it. It takes the place of any earlier report of yours.",
    start() {
      const own = ownReport(game);
      return own ? structuredClone({ title: own.title, text: own.text, pictures: own.pictures }) : {};
    },
    settled: () => uploads,
    fields(slot) {
      const text = within(slot, "text", { label: "Your account" });
      const list = within(slot, "pictures");
      const description = "Use *emphasis*, **strong**, # for a heading and - for a list. Links are shown as text.";
      return html`${textBox(within(slot, "title"))}
        <div class="long">${textBox({ ...text, schema: { ...text.schema, description } })}</div>
        ${list.value?.map((photograph, index) => row(list, photograph, index))}
        ${faultLines(slot.form, list.path)}
        <div class="buttons">${fileButton("Add photographs", "image/*", add, true)}
          <span role="status">${waiting > 0 ? `Sending ${counted(waiting, "photograph")}…` : ""}</span></div>`;
    },
  };
}
