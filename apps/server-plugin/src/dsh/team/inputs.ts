import { WorkbenchError } from '@workbench/shared/errors'
import { longText, reference } from '@workbench/shared/team-inputs'
import { z } from 'zod'

export const id = reference.optional()
export const text = longText.optional()
export const list = z.array(z.string().trim().min(1).max(4000)).max(50).default([])

/** Text for which a model may as well send a list of lines. */
export const linesOfText = z.preprocess(
  (given) => (Array.isArray(given) ? given.join('\n') : given),
  longText.optional(),
) as z.ZodType<string | undefined>

/** One schema serves all of a tool's actions, so what each one needs is checked here. */
export function needs<Input extends { action: string }, Name extends keyof Input & string>(
  input: Input,
  ...names: Name[]
): { [Each in Name]: NonNullable<Input[Each]> } {
  const missing = names.filter((name) => input[name] === undefined)
  if (missing.length > 0)
    throw new WorkbenchError('invalid', `The action "${input.action}" needs ${missing.join(' and ')}.`)
  return input as { [Each in Name]: NonNullable<Input[Each]> }
}
