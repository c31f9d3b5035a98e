// localStorage, which may be full or forbidden. Nothing that is kept in it is indispensable.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const read = (key) => attempt(() => JSON.parse(localStorage.getItem(key)));
export const write = (key, value) => attempt(() => localStorage.setItem(key, JSON.stringify(value)));
export const clear = (key) => attempt(() => localStorage.removeItem(key));
