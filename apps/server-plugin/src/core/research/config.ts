import { posix } from 'node:path'
import { z } from 'zod'
import { keyword } from '../store/json-file.ts'

/** YAML reads `8` and `true` as other things than text. */
const word = z.union([z.string().max(10_000), z.number(), z.boolean()]).transform(String)

const repositoryPath = z
  .string()
  .max(1000)
  .transform((path) => posix.normalize(path.trim().replaceAll('\\', '/')).replace(/\/$/, ''))
  .refine((path) => path !== '.', 'Leave it out to mean the top of the repository')
  .refine(
    (path) => !/^($|\/|[a-z]:|\.\.(\/|$))|(^|\/)\.git(\/|$)/i.test(path),
    'Give a path inside the repository, from its top',
  )

const paths = z
  .array(repositoryPath)
  .max(1000)
  .transform((list) => [...new Set(list)].toSorted())
const command = { command: z.string().trim().min(1), args: z.array(word).max(200).default([]) }
const identity = z.string().optional()
const bound = z
  .strictObject({ min: z.number().optional(), max: z.number().optional() })
  .refine(({ min, max }) => min !== undefined || max !== undefined, 'Give min, max or both')

export const direction = keyword(['minimize', 'maximize'])

export const evaluatorSchema = z.strictObject({
  id: z
    .string()
    .regex(/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u, 'Use up to 64 letters, digits, dots and dashes'),
  ...command,
  cwd: repositoryPath.optional(),
  environment: z.record(z.string(), word).default({}),
  metricName: z.string().trim().min(1).max(64),
  metricDirection: direction,
  metricParserVersion: z.literal('final-line-json-v1').optional(),
  evaluatorFiles: paths,
  dataset: z
    .discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('none') }),
      z.strictObject({ kind: z.literal('local'), files: paths, identity }),
      z.strictObject({ kind: z.literal('external'), digest: z.string().min(1), identity }),
    ])
    .default({ kind: 'none' }),
  check: z.strictObject(command).optional(),
  bounds: z.record(z.string(), bound).default({}),
  deterministic: z.boolean().optional(),
  links: paths.default(['.venv', 'node_modules']),
  sandbox: z.boolean().default(true),
})
export type Evaluator = z.infer<typeof evaluatorSchema>

export const researchConfig = {
  evaluatorRegistrations: z
    .array(evaluatorSchema)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'Two evaluators have the same id')
    .default([]),
  research: z
    .strictObject({
      provider: z.string().optional(),
      model: z.string().optional(),
      overlap: z.boolean().default(true),
      maxFailuresInRow: z.number().int().min(1).max(100).default(5),
      proposalTimeoutSeconds: z.number().positive().max(86_400).default(900),
      retentionDays: z.number().min(0).max(36_500).default(30),
    })
    .prefault({}),
}
