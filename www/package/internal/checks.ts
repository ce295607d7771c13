// Checks on the arguments of public functions.

export function checkText(value: unknown, what: string): void {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string`);
}

export function checkNumber(value: number, what: string, most = Number.MAX_SAFE_INTEGER): void {
  if (!Number.isInteger(value) || value < 0 || value > most)
    throw new RangeError(`${what} must be a whole number from 0 to ${most}`);
}
