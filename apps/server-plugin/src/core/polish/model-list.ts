import { z } from 'zod'
import { parseJsonFile } from '../store/json-file.ts'

/** The JSON list in a model's answer, whatever words or fence are around it. A lone object is a list of one. */
export function listIn<Item>(answer: string, item: z.ZodType<Item>): Item[] {
  const start = answer.search(/[[{]/)
  const end = answer.lastIndexOf(answer[start] === '[' ? ']' : '}')
  if (start < 0 || end < start) throw new Error('The model did not answer with a JSON list.')
  return parseJsonFile(
    answer.slice(start, end + 1),
    z.preprocess((given) => [given].flat(), z.array(item)),
  )
}
