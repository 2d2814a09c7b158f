// What survives a reload. A browser may refuse storage, and the page must work all the same.

const remember = {
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(`regfig:${key}`));
    } catch {
      return null;
    }
  },

  /** Store `value`, or forget the key if it is null. Returns whether that worked. */
  write(key, value) {
    try {
      if (value === null) localStorage.removeItem(`regfig:${key}`);
      else localStorage.setItem(`regfig:${key}`, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};
