// What the browser remembers. A school's policy may forbid it, and then the page does without.

/** @param {() => Storage} open Even naming the storage can throw. */
function memory(open) {
  return {
    /** @param {string} key */
    get(key) {
      try {
        return open().getItem(key);
      } catch {
        return null;
      }
    },

    /**
     * @param {string} key
     * @param {string | null} value Null forgets it.
     * @returns {boolean} Whether the browser went along with it.
     */
    set(key, value) {
      try {
        if (value === null) open().removeItem(key);
        else open().setItem(key, value);
        return true;
      } catch {
        return false;
      }
    },

    keys() {
      try {
        return Object.keys(open());
      } catch {
        return [];
      }
    },
  };
}

/** Outlasts a reload, and differs between tabs, so that two tabs can be two players. */
export const tabMemory = memory(() => sessionStorage);

export const browserMemory = memory(() => localStorage);
