/** GitHub's "no": an answer that a client has to cope with, unlike a problem of the test. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function found<T>(value: T | null | undefined, message = 'Not Found'): T {
  if (value === undefined || value === null) throw new Refusal(404, message);
  return value;
}
