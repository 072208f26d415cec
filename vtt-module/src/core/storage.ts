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

    keys(): string[] {
      try {
        return Object.keys(globalThis[name]);
      } catch {
        return [];
      }
    },

    /** Null removes the key. Returns whether the browser accepted. */
    write(key: string, value: string | null): boolean {
      try {
        if (value === null) globalThis[name].removeItem(key);
        else globalThis[name].setItem(key, value);
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const browserStorage = guarded("localStorage");
export const tabStorage = guarded("sessionStorage");
