/**
 * Reads a stream's text, in whatever pieces it comes, for the one thing that the console needs of it: whether the view
 * is out of date. A rerun's entries go on arriving after the view that holds them all has been read.
 * @returns {(piece: string, head: number) => boolean}
 */
export function streamReader() {
  let begun = "";
  return (piece, head) => {
    const lines = (begun + piece).split("\n");
    // Only a line's start matters, and an entry may be long.
    begun = lines.pop()?.slice(0, 32) ?? "";
    return lines.some((line) => line.startsWith("event:") || (line.startsWith("id:") && Number(line.slice(3)) > head));
  };
}
