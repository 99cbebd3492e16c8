/** The end of a text that may grow without bound. */
export class Tail {
  private kept = '';

  constructor(private readonly maxChars: number) {}

  readonly append = (text: string): void => {
    this.kept += text;
    // Cutting only at twice the size keeps the work linear.
    if (this.kept.length > 2 * this.maxChars) this.kept = this.text;
  };

  get text(): string {
    return this.kept.slice(-this.maxChars);
  }
}
