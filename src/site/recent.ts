/** Keeps the values that were asked for last. */
export class Recent<Value> {
  readonly #values = new Map<string, Value>();

  constructor(private readonly most: number) {}

  get<Made extends Value | undefined>(key: string, make: () => Made): Value | Made {
    const value = this.#values.get(key) ?? make();
    this.#values.delete(key);
    if (value !== undefined) this.#values.set(key, value);
    if (this.#values.size > this.most) this.#values.delete(this.#values.keys().next().value ?? '');
    return value;
  }

  delete(key: string): void {
    this.#values.delete(key);
  }
}
