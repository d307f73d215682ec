import { d3 } from "./d3.js";

const SHEET = new CSSStyleSheet();
document.adoptedStyleSheets = [SHEET];
let shown = "";

/** Gives countries the colours that the club chose, darkened where white lettering would be lost. @param {{color?: string}[]} countries */
export function useColours(countries) {
  const rules = countries
    .flatMap(({ color }, index) => {
      if (!color || !/^#[0-9a-f]{6}$/i.test(color)) return [];
      const shade = d3.lab(color);
      return `.livery.party-${index}{--livery:${shade.copy({ l: Math.min(shade.l, 46) }).formatHex()}}`;
    })
    .join("");
  if (rules !== shown) SHEET.replaceSync(rules);
  shown = rules;
}
