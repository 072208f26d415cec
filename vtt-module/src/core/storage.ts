/** Guarded access to a browser storage. Where it is full or forbidden, a value is not remembered. */
function guarded(name: "localStorage" | "sessionStorage") {
  return {
    read(key: string): string | null {
      try {
        return globalThis[name].getItem(key);
      } catch {
        return null;
      }
    },

    /** Null removes the key. */
    write(key: string, value: string | null): void {
      try {
        if (value === null) globalThis[name].removeItem(key);
        else globalThis[name].setItem(key, value);
      } catch {}
    },
  };
}

export const browserStorage = guarded("localStorage");
export const tabStorage = guarded("sessionStorage");
