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

/** Reads this tab's own choice; in a new tab, the latest made in any. */
export function recall(key: string): string {
  const value = tabStorage.read(key) ?? browserStorage.read(key) ?? "";
  tabStorage.write(key, value);
  return value;
}

/** Keeps a choice for this tab, and for new ones. */
export function remember(key: string, value: string): void {
  tabStorage.write(key, value);
  browserStorage.write(key, value);
}
