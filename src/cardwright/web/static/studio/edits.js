// Changes to a document. Each gives a new one, and leaves the old for undoing and merging.

/** @import { Card, Cells, Column, Doc } from "./types.js" */

const NAME_HEADERS = ["name", "card name", "title", "card"];

/** Only its letters and digits, in lower case. @param {string} text */
export const loose = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** A column may be called "constructor". @param {Cells} cells @param {string} column */
export const cellOf = (cells, column) => (Object.hasOwn(cells, column) ? cells[column] : "");

/** @param {Doc} doc */
export const nameColumn = (doc) =>
  doc.columns.find((each) => NAME_HEADERS.includes(each.toLowerCase())) ?? doc.columns[0];

/** @param {Doc} doc @param {Card} card */
export const nameOf = (doc, card) => cellOf(card.cells, nameColumn(doc)).trim();

/** @param {Doc} doc @param {string} name */
export const cardNamed = (doc, name) => doc.cards.find((card) => loose(nameOf(doc, card)) === loose(name));

/** @param {Cells} cells @returns {Card} */
export const newCard = (cells) => ({ id: Math.random().toString(36).slice(2, 14), cells: filled(cells) });

/** @param {Cells} cells */
const filled = (cells) => Object.fromEntries(Object.entries(cells).filter(([, text]) => text));

/** @param {Doc} doc @param {string[]} columns @returns {Doc} */
export const withColumns = (doc, columns) => ({ ...doc, columns: [...new Set([...doc.columns, ...columns])] });

/** A column that the document lacks is added. @param {Doc} doc @param {Map<string, Cells>} changes By card @returns {Doc} */
export function withCells(doc, changes) {
  const cards = doc.cards.map((card) =>
    changes.has(card.id) ? { ...card, cells: filled({ ...card.cells, ...changes.get(card.id) }) } : card,
  );
  const columns = [...changes.values()].flatMap((cells) => Object.keys(filled(cells)));
  return withColumns({ ...doc, cards }, columns);
}

/** @param {Doc} doc @param {string} id @param {string} column @param {string} text */
export const withCell = (doc, id, column, text) => withCells(doc, new Map([[id, { [column]: text }]]));

/** The cells that follow a change of type. What a new card began with goes if that type lacks it, and gaps are filled.
 * @param {Cells} cells @param {Cells[]} began @param {Cells} blank A new card of that type @returns {Cells} */
export function retyped(cells, began, blank) {
  const follows = (/** @type {string} */ column) => {
    const cell = cellOf(cells, column);
    return cell ? !blank[column] && began.some((each) => cellOf(each, column) === cell) : true;
  };
  return Object.fromEntries(Object.entries(blank).filter(([column]) => follows(column)));
}

/** @param {Doc} doc @param {Card[]} cards @returns {Doc} */
export function withCards(doc, cards, at = doc.cards.length) {
  const columns = cards.flatMap(({ cells }) => Object.keys(cells));
  return withColumns({ ...doc, cards: doc.cards.toSpliced(at, 0, ...cards) }, columns);
}

/** @param {Doc} doc @param {string[]} ids @returns {Doc} */
export const withoutCards = (doc, ids) => ({ ...doc, cards: doc.cards.filter(({ id }) => !ids.includes(id)) });

/** With no new name, the column is deleted. @param {Doc} doc @param {string} old @param {string} name @returns {Doc} */
export function withColumnRenamed(doc, old, name) {
  const renamed = (/** @type {string} */ column) => (column === old ? name : column);
  const cards = doc.cards.map(({ id, cells }) => {
    const entries = Object.entries(cells).map(([column, text]) => [renamed(column), text]);
    return { id, cells: Object.fromEntries(entries.filter(([column]) => column)) };
  });
  return { ...doc, cards, columns: doc.columns.map(renamed).filter(Boolean) };
}

/** Numbers go by value, and empty cells last. @param {Doc} doc @param {string} column @param {1 | -1} way @returns {Doc} */
export function sortedBy(doc, column, way) {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const cards = doc.cards.toSorted((first, second) => {
    const [one, other] = [cellOf(first.cells, column), cellOf(second.cells, column)];
    return Number(!one) - Number(!other) || way * (Number(one) - Number(other) || compare(one, other));
  });
  return { ...doc, cards };
}

/** @param {Doc} doc @param {string} name */
export function freeName(doc, name) {
  const stem = name.replace(/ \d+$/, "");
  let free = name;
  for (let number = 2; cardNamed(doc, free); number++) free = `${stem} ${number}`;
  return free;
}

/** Cells as a spreadsheet puts them on the clipboard: tabs between them, and quotes round one with a line break.
 * @param {string} text */
export function readClipboard(text) {
  /** @type {string[][]} */
  const rows = [[]];
  const cell = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))([\t\n]|$)/y;
  const source = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  for (let found = cell.exec(source); found; found = found[3] ? cell.exec(source) : null) {
    rows.at(-1)?.push(found[1]?.replaceAll('""', '"') ?? found[2]);
    if (found[3] === "\n") rows.push([]);
  }
  return rows;
}

/** @param {string[][]} rows */
export function writeClipboard(rows) {
  const quoted = (/** @type {string} */ cell) => (/[\t\n]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((row) => row.map(quoted).join("\t")).join("\n");
}

/** The columns that a pasted row names, if it is a header. @param {Doc} doc @param {Column[]} known @param {string[]} row */
export function asHeader(doc, known, row) {
  const names = (/** @type {Column} */ { name, aliases }) => [name, `card ${name}`, ...aliases].map(loose);
  const meant = (/** @type {string} */ title) => known.find((each) => names(each).includes(loose(title)))?.name;
  const own = (/** @type {string} */ title) =>
    doc.columns.find((each) => loose(each) === loose(title) || (meant(each) && meant(each) === meant(title)));
  const found = row.map((title) => (loose(title) ? (own(title) ?? meant(title)) : undefined));
  const hasName = found.includes(nameColumn(doc) ?? "name");
  return hasName && found.filter(Boolean).length > 1 ? row.map((title, at) => found[at] ?? title.trim()) : null;
}

/** Rows under a header add cards, or change those of the same names.
 * @param {Doc} doc @param {string[]} header @param {string[][]} rows */
export function withRows(doc, header, rows) {
  const column = nameColumn(doc) ?? "name";
  const ids = new Map(doc.cards.map((card) => [loose(nameOf(doc, card)), card.id]));
  const [changes, added] = [new Map(), /** @type {Card[]} */ ([])];
  for (const row of rows.filter((cells) => cells.some(Boolean))) {
    const cells = Object.fromEntries(header.flatMap((title, at) => (title ? [[title, row[at] ?? ""]] : [])));
    const id = loose(cells[column]) && ids.get(loose(cells[column]));
    if (id && !changes.has(id)) changes.set(id, cells);
    else added.push(newCard(cells));
  }
  return { doc: withCards(withCells(doc, changes), added), added: added.length, changed: changes.size };
}

/** A block of cells, from one column on, over these cards and then into new ones. Columns are added if it is too wide.
 * @param {Doc} doc @param {Card[]} cards @param {number} first @param {string[][]} rows */
export function withBlock(doc, cards, first, rows) {
  const columnAt = (/** @type {number} */ at) => doc.columns[first + at] ?? `column ${first + at + 1}`;
  const block = rows.map((row) => Object.fromEntries(row.map((text, at) => [columnAt(at), text])));
  const changes = new Map(cards.slice(0, block.length).map(({ id }, at) => [id, block[at]]));
  const added = block.slice(cards.length).map(newCard);
  return { doc: withCards(withCells(doc, changes), added), added: added.length, changed: changes.size };
}

/** A rulebook's heading is its game's name, and follows the title unless it was made to differ.
 * @param {Doc} doc @param {string} title @returns {Doc} */
export function withTitle(doc, title) {
  const rules = doc.rules.replace(/^# (.*)$/m, (line, name) => (name === doc.title ? `# ${title}` : line));
  return { ...doc, title, rules };
}
