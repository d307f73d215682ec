/** @typedef {{openedThrough: number, alsoOpened?: {from: number, to: number}[]}} Opening */

/**
 * Whether an entry has opened, so that any seat may read it through anyone's eyes. After a rerun that is no single
 * stretch, since the voided entries of the present year stay shut.
 * @param {Opening | undefined} view
 * @param {number} entry
 */
export const hasOpened = (view, entry) =>
  [{ from: 1, to: view?.openedThrough ?? 0 }, ...(view?.alsoOpened ?? [])].some(
    ({ from, to }) => from <= entry && entry <= to,
  );

/** The last entry that has opened, or 0. It grows whenever more opens. @param {Opening | undefined} view */
export const lastOpened = (view) => view?.alsoOpened?.at(-1)?.to ?? view?.openedThrough ?? 0;
