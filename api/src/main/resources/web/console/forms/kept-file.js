/** A file that has been opened, in a form that a draft can hold. @typedef {{name: string, base64: string}} KeptFile */

/** @param {File} file @param {number} megabytes The most that it may have. @returns {Promise<KeptFile>} */
export const keptFile = (file, megabytes) =>
  new Promise((resolve, reject) => {
    if (file.size > megabytes * 2 ** 20) throw new Error(`${file.name} is too large. It may have ${megabytes} MB.`);
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name.slice(-200), base64: String(reader.result).replace(/^data:.*?(base64,|$)/, "") });
    reader.onerror = () => reject(new Error(`${file.name} can't be opened.`));
    reader.readAsDataURL(file);
  });

/** @param {KeptFile} file */
export const blobOf = ({ base64 }) => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
