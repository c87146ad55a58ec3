/** As shell/base/table.ts describes a Table. */
export class MemoryTable {
  rows = new Map();
  canRead = true;
  canWrite = true;

  async read(key) {
    if (!this.canRead) throw new Error("Storage does not answer");
    return structuredClone(this.rows.get(JSON.stringify(key)));
  }

  async readAll() {
    if (!this.canRead) throw new Error("Storage does not answer");
    return [...this.rows].map(([key, row]) => [JSON.parse(key), structuredClone(row)]);
  }

  async write(key, row) {
    if (!this.canWrite) return false;
    if (row) this.rows.set(JSON.stringify(key), structuredClone(row));
    else this.rows.delete(JSON.stringify(key));
    return true;
  }
}

/** As localStorage, whose items are its own properties. */
export class MemoryStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}
