import { html, nothing } from "lit-html";
import { choiceBox, control, faultLines, picker, textBox, typed } from "./controls.js";
import { within } from "./fields.js";

/** @import { Slot } from "./controls.js" */

const WEEKDAYS = ["Mondays", "Tuesdays", "Wednesdays", "Thursdays", "Fridays", "Saturdays", "Sundays"];
const WEEKLY = /^(?:every\s+)?([a-z]{3,10})\s+(?:at\s+)?(\d{1,2})[:.](\d\d)[\s,]+(?:in\s+)?(\S+)$/i;
const LENGTH = /^P(?:(\d*)W)?(?:(\d*)D)?(?:T(?:(\d*)H)?(?:(\d*)M)?(?:(\d*)S)?)?$/i;
const UNITS = ["Days", "Hours", "Minutes"];
const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Days, hours and minutes, each in a box. @param {Slot} slot */
function lengthBoxes(slot) {
  const [weeks = 0, days = 0, hours = 0, minutes = 0] =
    LENGTH.exec(slot.value ?? "")
      ?.slice(1)
      .map((part) => Number(part ?? 0)) ?? [];
  const parts = [7 * weeks + days, hours, minutes];
  const box = (/** @type {string} */ label, /** @type {number} */ index) =>
    textBox({
      ...slot,
      label,
      path: [...slot.path, label],
      required: false,
      schema: { type: "integer", minimum: 0 },
      value: parts[index] || undefined,
      set(count) {
        const [d, h, m] = parts.with(index, Math.max(0, Math.trunc(count ?? 0)));
        const time = `${h ? `${h}H` : ""}${m ? `${m}M` : ""}`;
        slot.set(`P${d || !time ? `${d}D` : ""}${time && `T${time}`}`);
      },
    });
  return html`<div class="beside">${UNITS.map(box)}</div>`;
}

/** @param {Slot} slot @param {string[]} weekly The day, the hour, the minute and the zone. */
function weeklyBoxes(slot, [typedDay, hour, minute, zone]) {
  const day = WEEKDAYS.find((one) => one.toLowerCase().startsWith(typedDay.toLowerCase()));
  const present = { day, time: `${hour.padStart(2, "0")}:${minute}`, zone };
  const set = (/** @type {Partial<typeof present>} */ changed) => {
    const next = { ...present, ...changed };
    slot.set(`${next.day} at ${next.time}, ${next.zone}`);
  };
  const zones = [...new Set([zone, ownZone(), ...Intl.supportedValuesOf("timeZone")])];
  return html`<div class="beside">
${picker(
  "Day",
  WEEKDAYS.map((value) => ({ value, title: value })),
  day,
  (chosen) => set({ day: chosen }),
)}
<label class="picker"><span>Time</span><input type="time" .value=${typed(present.time)}
@input=${(/** @type {Event} */ event) => control(event).value && set({ time: control(event).value })}></label></div>
${picker(
  "Time zone",
  zones.map((value) => ({ value, title: value.replaceAll("_", " ") })),
  zone,
  (chosen) => set({ zone: chosen }),
)}`;
}

/** @param {Slot} slot @param {unknown} content */
const boxed = (slot, content) =>
  html`<fieldset class="group"><legend>${slot.label}</legend>${faultLines(slot.form, slot.path)}${content}</fieldset>`;

/** @param {Slot} slot */
export const lengthField = (slot) => boxed(slot, lengthBoxes(slot));

/** No deadline, a length of time, or a weekly hour. @param {Slot} slot */
function deadlineField(slot) {
  const weekly = WEEKLY.exec(slot.value?.trim() ?? "")?.slice(1);
  const starts = { none: undefined, length: "P0D", weekly: `Sundays at 19:00, ${ownZone()}` };
  const kind = slot.value === undefined ? "none" : weekly ? "weekly" : "length";
  const kinds = choiceBox(
    {
      ...slot,
      path: [...slot.path, "kind"],
      label: "",
      schema: {},
      required: true,
      value: kind,
      set: (/** @type {keyof starts} */ chosen) => slot.set(starts[chosen]),
    },
    [
      { value: "none", title: "No limit" },
      { value: "length", title: "A length" },
      { value: "weekly", title: "Weekly" },
    ],
  );
  return boxed(slot, [kinds, weekly ? weeklyBoxes(slot, weekly) : kind === "length" ? lengthBoxes(slot) : nothing]);
}

/** @param {Slot} slot It holds `orders` and `battles`. */
export const deadlineFields = (slot) => ["orders", "battles"].map((stage) => deadlineField(within(slot, stage)));
