/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "hearts_broken" as "Hearts broken". @param {string} key */
export const worded = (key) => capitalised(key.replaceAll(/[_-]/g, " "));

/** "Ana, Bo and Cy". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** "1 card", "2 cards". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
