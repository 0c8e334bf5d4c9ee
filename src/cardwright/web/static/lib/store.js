// What this browser remembers. Each item is stored as {version, value}.

const PREFIX = "cardwright.";

/** Where storage is switched off or full, things are remembered until the page closes. @type {Map<string, unknown>} */
const unsaved = new Map();

/** The names of the lasting items that start so. @param {string} start */
export function namesStored(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length)).sort();
  } catch {
    return [];
  }
}

/**
 * One remembered thing. An item written by a later version is neither read nor overwritten.
 * @template T
 * @param {string} name
 * @param {number} version
 * @param {T} fallback
 * @param {"localStorage" | "sessionStorage"} storage The second lasts only as long as this tab.
 * @returns {{get: () => T, set: (value: T) => void, remove: () => void, watch: (changed: () => void) => void}}
 */
export function stored(name, version, fallback, storage = "localStorage") {
  const read = () => {
    try {
      return JSON.parse(window[storage].getItem(PREFIX + name) ?? "null");
    } catch {
      return null;
    }
  };
  return {
    get() {
      if (unsaved.has(name)) return /** @type {T} */ (unsaved.get(name));
      const item = read();
      return item?.version === version ? item.value : structuredClone(fallback);
    },
    set(value) {
      unsaved.set(name, value);
      if (read()?.version > version) return;
      try {
        window[storage].setItem(PREFIX + name, JSON.stringify({ version, value }));
        unsaved.delete(name);
      } catch {
        // It stays in `unsaved`.
      }
    },
    remove() {
      unsaved.delete(name);
      if (read()?.version <= version) window[storage].removeItem(PREFIX + name);
    },
    /** Hear of changes made in another tab, or while this page was behind the Back button. */
    watch(changed) {
      addEventListener("storage", ({ key }) => (key === null || key === PREFIX + name) && changed());
      addEventListener("pageshow", ({ persisted }) => persisted && changed());
    },
  };
}
