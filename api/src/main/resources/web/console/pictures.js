import { call, passing, request } from "./api.js";
import { canvasOf } from "./saving.js";
import { redraw } from "./screen.js";

/** @import { GamePath } from "./routes.js" */

const TYPES = ["image/png", "image/jpeg", "image/webp"];
const MOST_BYTES = 10 * 2 ** 20;

/**
 * A phone's photograph is far larger than any screen needs, and may be of a kind that only that phone can read.
 * @param {Blob} file
 * @param {number} longest
 * @returns {Promise<Blob>}
 */
async function shrunk(file, longest) {
  // The server says what is wrong with a file that the browser can't read.
  const image = await createImageBitmap(file).catch(() => undefined);
  if (!image) return file;
  const scale = Math.min(1, longest / Math.max(image.width, image.height));
  if (scale === 1 && TYPES.includes(file.type) && file.size <= MOST_BYTES) return file;
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const { canvas, pen } = canvasOf(width, height);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((small) => resolve(small ?? file), "image/jpeg", 0.85));
}

/**
 * @param {"v1" | GamePath} base `v1` for the host, or a game's path.
 * @param {string | undefined} token
 * @param {Blob} file
 * @param {number} longest The most pixels that its longer side keeps.
 */
export const upload = async (base, token, file, longest = 4096) =>
  call(`${base}/pictures`, token, { body: await shrunk(file, longest) });

/** @type {Map<string, string | undefined>} */
const fetched = new Map();

/**
 * An address for an image, which can't send a token itself. There is none until the file has come.
 * @param {string} base
 * @param {string | undefined} token
 * @param {string} id
 */
export function pictureUrl(base, token, id) {
  // Seats that share a phone don't share their pictures.
  const key = `${token} ${id}`;
  if (fetched.has(key)) return fetched.get(key);
  fetched.set(key, undefined);
  request(`${base}/pictures/${id}`, token)
    .then(async (reply) => fetched.set(key, URL.createObjectURL(await reply.blob())))
    .catch(async (failure) => {
      await new Promise((resolve) => setTimeout(resolve, passing(failure) ? 5000 : 60_000));
      fetched.delete(key);
    })
    .then(redraw);
  return undefined;
}
