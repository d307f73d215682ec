/** A member's token is in a cookie that scripts can't read. This stands in its place, and no real token has a line break. */
export const COOKIE = "cookie\n";

/** The same, at one of his seats. @param {string} seat */
export const cookieAt = (seat) => COOKIE + seat;

/** @param {string | undefined} token */
export const isCookie = (token) => token?.startsWith(COOKIE) === true;

/** The headers that say who asks. The server takes the cookie only with the first. @param {string | undefined} token @returns {Record<string, string>} */
export function credentials(token) {
  const seat = isCookie(token) && token?.slice(COOKIE.length);
  return {
    "Muster-Console": "1",
    ...(seat && { "Muster-Seat": encodeURIComponent(seat) }),
    ...(token && !isCookie(token) && { Authorization: `Bearer ${token}` }),
  };
}
