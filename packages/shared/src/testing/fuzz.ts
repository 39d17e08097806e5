import * as fc from 'fast-check'
import { WorkbenchError } from '../errors.ts'

export const SEEDED = { seed: 8, numRuns: 300 }

/** What tends to end a line, a quotation or a string early, and names that every object has. */
const AWKWARD = [...'\n\t "\'`\\\u2028\u0085\u00A0中😀', '__proto__', 'constructor']

/** Texts made of a format's own pieces in any order, which reach far more of its parser than random letters do. */
export function jumble(...pieces: string[]): fc.Arbitrary<string> {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 6 },
    { arbitrary: fc.constantFrom(...AWKWARD), weight: 2 },
    { arbitrary: fc.string({ maxLength: 3 }), weight: 1 },
  )
  return fc.array(piece, { maxLength: 20, size: 'max' }).map((parts) => parts.join(''))
}

/** Objects with a format's own keys, each with one of `values` or any JSON at all. */
export function looseObject(
  keys: string[],
  ...values: fc.Arbitrary<unknown>[]
): fc.Arbitrary<Record<string, unknown>> {
  return fc.dictionary(fc.constantFrom(...keys), fc.oneof(...values, fc.jsonValue({ maxDepth: 2 })), {
    noNullPrototype: true,
  })
}

export function savedOnWindows(text: string): string {
  return `\uFEFF${text.replaceAll('\n', '\r\n')}`
}

/**
 * The result, or the error by which the input was refused. Any other error is thrown on: a `TypeError` is a fault
 * of ours. Readers of files refuse with a plain `Error`, to which their callers add the file's name.
 */
export function resultOrRefusal<Result>(
  read: () => Result,
  refusal: abstract new (...args: never[]) => Error = WorkbenchError,
): Result | Error {
  try {
    return read()
  } catch (error) {
    if ((error as Error).constructor === refusal) return error as Error
    throw error
  }
}
