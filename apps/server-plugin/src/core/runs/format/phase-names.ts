import { WorkbenchError } from '@workbench/shared/errors'
import { PHASE, PHASES, type PhaseFile } from '@workbench/shared/phases'

const squash = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '')

const NAMES = new Map<string, PhaseFile>([
  ...Object.entries(PHASE).map(([name, file]) => [squash(name), file] as const),
  ...PHASES.flatMap(({ file, number, title }) => {
    const stem = file.replace(/\.md$/, '')
    return [stem, stem.slice(number.length), title, `${number} ${title}`].map(
      (name) => [squash(name), file] as const,
    )
  }),
  ['test', PHASE.tests],
  ['signoff', PHASE.qa],
  ['spec', PHASE.requirements],
])

/**
 * The artifact that a model or a person means by a number, a name, a file name or a path. Two phases are
 * numbered 00, and `zero` says which of them that is.
 */
export function artifactNamed(name: string, zero: PhaseFile = PHASE.requirements): string {
  const path = name.trim().replaceAll('\\', '/').replaceAll('`', '')
  const base = path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/i, '')
  if (/(^|\/)addenda\/|\.addendum/.test(path)) return `addenda/${base}.md`
  const bare = base.replace(/^phase[\s_-]*/i, '')
  const number = /^\d+(\.\d)?$/.test(bare) ? Number(bare) : undefined
  const file =
    number === 0
      ? zero
      : (PHASES.find((phase) => Number(phase.number) === number)?.file ?? NAMES.get(squash(bare)))
  if (file) return file
  throw new WorkbenchError(
    'invalid',
    `"${name}" is not a phase. Use one of: ${PHASES.map((phase) => phase.file).join(', ')}, or its number.`,
  )
}
