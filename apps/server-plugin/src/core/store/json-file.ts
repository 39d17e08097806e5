import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser'
import { z } from 'zod'

/** Reads JSON as people type it, with comments and trailing commas. A fault is thrown with its line or field. */
export function parseJsonFile<Value>(text: string, schema: z.ZodType<Value>): Value {
  const errors: ParseError[] = []
  let value: unknown
  try {
    value = parse(text, errors, { allowTrailingComma: true })
  } catch (error) {
    throw new Error('its lists and objects are nested too deeply', { cause: error })
  }
  if (errors[0])
    throw new Error(
      `${printParseErrorCode(errors[0].error)} on line ${text.slice(0, errors[0].offset).split('\n').length}`,
    )
  const result = schema.safeParse(value)
  if (!result.success) throw new Error(describeIssues(result.error))
  return result.data
}

export function describeIssues({ issues }: { issues: readonly z.core.$ZodIssue[] }): string {
  return issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ')
}

/** One of a few words, in any letter case. */
export function keyword<const Words extends readonly [string, ...string[]]>(
  words: Words,
): z.ZodType<Words[number]> {
  const squash = (word: string): string => word.toLowerCase().replace(/[\s_-]+/g, '')
  return z.preprocess(
    (given) => words.find((word) => typeof given === 'string' && squash(word) === squash(given)) ?? given,
    z.enum(words),
  )
}
