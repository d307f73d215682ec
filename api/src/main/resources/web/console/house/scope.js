import { effectsIn } from "./book.js";

/** @import { CampaignSetup, HouseDeed, HouseReference, HouseTable } from "muster-api" */
/** @import { Book, Effect } from "./book.js" */
/** What each name stands for: a thing, "number" or "text". @typedef {Record<string, string>} Scope */

/** Finds where in a book each formula lies. The server's reference says which names it has there. */
export class Scopes {
  /** What a table or an asked action has wherever it is used. @type {Map<string, Scope>} */
  #given = new Map();

  /** @param {HouseReference} reference @param {Book} book @param {CampaignSetup} setup */
  constructor(reference, book, setup) {
    this.reference = reference;
    this.book = book;
    this.setup = setup;
    const asked =
      JSON.stringify(book)
        .match(/"action":"[^"]*"/g)
        ?.join() ?? "";
    for (const rule of book.rules ?? []) this.#follow(rule.do, this.ofRule(rule));
    for (const action of book.actions ?? [])
      if (!asked.includes(`"${action.id}"`)) this.#follow(action.do, this.ofAction(action));
  }

  /** @param {unknown} effects @param {Scope} first */
  #follow(effects, first) {
    let scope = first;
    for (const effect of effectsIn(effects)) {
      const table = this.book.tables?.find((one) => one.id && one.id === effect.table);
      const action = this.book.actions?.find((one) => one.id && one.id === effect.action);
      if (table && this.#narrow(`table ${table.id}`, scope))
        for (const row of table.rows ?? []) this.#follow(row.do, this.ofTable(table));
      if (action && this.#narrow(`action ${action.id}`, { ...scope, ...this.reference.scopes.asked }))
        this.#follow(action.do, this.ofAction(action));
      this.#follow(effect.do, this.inside(effect, scope));
      this.#follow(effect.else, scope);
      scope = this.after(effect, scope);
    }
  }

  /** Keeps the names that every use has, and says whether that is news. @param {string} key @param {Scope} scope */
  #narrow(key, scope) {
    const known = this.#given.get(key);
    const shared = Object.entries(known ?? scope).filter(([name, sort]) => scope[name] === sort);
    this.#given.set(key, Object.fromEntries(shared));
    return !known || shared.length < Object.keys(known).length;
  }

  /** Only under its usual name does a thing bring others. @returns {Scope} */
  #called(name = "", sort = "") {
    return sort ? { ...(name === sort && this.reference.brings[sort]), [name]: sort } : {};
  }

  /** @param {{when?: string, each?: string}} rule @returns {Scope} */
  ofRule({ when = "", each = "" }) {
    const { moments, brings, scopes } = this.reference;
    return { ...moments[when], ...(scopes.each[when] ?? brings)[each] };
  }

  /** A table that nothing rolls on yet is most often for a country. @param {Partial<HouseTable>} table @returns {Scope} */
  ofTable({ id }) {
    return { ...(this.#given.get(`table ${id}`) ?? this.reference.brings.country), ...this.reference.scopes.rows };
  }

  /** @param {Partial<HouseDeed>} action @param {string} [only] The one choice whose own condition it is. @returns {Scope} */
  ofAction({ id, by = "player", choose = {} }, only) {
    const chosen = Object.entries(choose).filter(([name, { kind }]) => kind && (only === undefined || name === only));
    return Object.assign(
      {},
      ...chosen.map(([name, { kind }]) => this.#called(name, kind)),
      this.#given.get(`action ${id}`) ?? this.reference.scopes.actions[by],
      ...chosen.map(([name, { kind }]) => ({ [name]: kind })),
    );
  }

  /** @param {Effect} effect @param {Scope} scope @returns {Scope} */
  inside(effect, scope) {
    return { ...scope, ...this.#called(effect.as ?? effect.each, effect.each) };
  }

  /** @param {Effect} effect @param {Scope} scope @returns {Scope} */
  after(effect, scope) {
    return effect.as
      ? { ...scope, ...this.#called(effect.as, this.reference.scopes.results[effect.type ?? ""]) }
      : scope;
  }

  /** A thing's fields with their types, the club's own first. @param {string} sort @returns {Record<string, string>} */
  fieldsOf(sort) {
    const { book, setup } = this;
    const own = [
      ...(book.counters ?? []).filter((counter) => counter.on === sort),
      ...((sort === "side" && book.reports) || []),
    ];
    const declared = (book.traits ?? []).filter((trait) => trait?.on === sort);
    const units = setup.countries.flatMap((country) => country.forces ?? []).flatMap((force) => force.units ?? []);
    const holders = { country: setup.countries, place: setup.places, unit: units }[sort] ?? [];
    return Object.assign(
      Object.fromEntries(own.flatMap(({ id }) => (id ? [[id, "int"]] : []))),
      ...holders.flatMap(({ traits }) =>
        Object.entries(traits ?? {}).map(([name, trait]) => ({ [name]: typeof trait })),
      ),
      Object.fromEntries(declared.map(({ id, type }) => [id, type])),
      this.reference.things[sort],
    );
  }
}
