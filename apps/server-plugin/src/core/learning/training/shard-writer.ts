import { join } from 'node:path'
import type { DecisionHandler } from '../../decisions/decisions.ts'
import { textDiff } from '../../evidence/text-diff.ts'
import { contain, readText } from '../../store/files.ts'
import { changeFiles } from '../../store/journal.ts'
import { plain, slug } from '../../store/text.ts'
import type { Library } from '../context.ts'
import type { Extracted } from '../extracted.ts'
import { MEMORY_DIR } from '../lessons/shards.ts'

const REGISTRY = `${MEMORY_DIR}/MEMORY.md`
const CONTAINER_FOLDERS = new Set(['src', 'lib', 'app', 'apps', 'packages', 'test', 'tests'])

export interface TrainedLessons {
  root: string
  runs: string[]
  commit: string
  date: string
  items: Extracted[]
}

interface Change {
  path: string
  before: string | undefined
  content: string
}

/** The extractor's word, else the first part of a path that says more than `src` does. */
function subsystemOf({ subsystem, paths }: Extracted): string {
  const part = paths[0]?.split('/').find((each) => each && !CONTAINER_FOLDERS.has(each))
  return slug(subsystem) || slug(part?.replace(/\..*/, '') ?? '') || 'general'
}

/** A heading or a field in a lesson's text would split or relabel its entry, so it is kept to one line. */
function bodyLine({ body }: Extracted): string {
  return `Lesson: ${body.replace(/\s+/g, ' ')}`
}

function header(name: string, { runs, commit, date }: TrainedLessons, items: Extracted[]): string {
  const fields = {
    Type: items[0]!.failed ? 'incident' : 'pattern',
    Status: 'CURRENT',
    Scope: name,
    'Owns-Paths': 'none',
    'Watch-Paths': 'none',
    'Source-Runs': runs.join(', '),
    'Validated-At-Commit': commit,
    'Last-Validated': date,
    Tags: subsystemOf(items[0]!),
  }
  return `${Object.entries(fields)
    .map(([key, value]) => `${key}: ${value}`)
    .join('\n')}\n\n# ${name}\n`
}

function appended(before: string | undefined, start: string, addition: string): string {
  const text = `${(before ?? start).trimEnd()}\n\n${addition}\n`
  return before?.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text
}

/** One shard for each subsystem and outcome, and their lines in the registry. What is there is only added to. */
export function shardChanges(trained: TrainedLessons): Change[] {
  const read = (path: string): string | undefined => readText(contain(trained.root, path))
  const groups = Map.groupBy(
    trained.items,
    (item) => `${subsystemOf(item)}-${item.failed ? 'failed' : 'worked'}`,
  )
  const registry = read(REGISTRY)
  const listed: string[] = []
  const changes = [...groups].flatMap(([key, all]): Change[] => {
    const file = `training/${key}.md`
    const name = `What ${all[0]!.failed ? 'failed' : 'worked'} in ${subsystemOf(all[0]!)}`
    const before = read(join(MEMORY_DIR, file))
    const items = all.filter((item) => !before?.includes(bodyLine(item)))
    if (!registry?.includes(file)) listed.push(`- [${name}](${file})`)
    if (items.length === 0) return []
    const last = Math.max(
      0,
      ...[...plain(before ?? '').matchAll(/^### RB-(\d+)/gm)].map((match) => Number(match[1])),
    )
    const entries = items.map((item, index) => {
      const applies =
        item.paths.length > 0 ? [`Applies to: ${item.paths.join(', ').replace(/\s+/g, ' ')}`] : []
      const runs = item.runs.filter((run) => trained.runs.includes(run))
      const sources = `Source-Runs: ${(runs.length > 0 ? runs : trained.runs).join(', ')}`
      return [`### RB-${last + index + 1}: ${item.title}`, bodyLine(item), ...applies, sources].join('\n\n')
    })
    const content = appended(before, header(name, trained, items), entries.join('\n\n'))
    return [{ path: `${MEMORY_DIR}/${file}`, before, content }]
  })
  const registered = {
    path: REGISTRY,
    before: registry,
    content: appended(registry, '# Memory', listed.join('\n')),
  }
  return listed.length > 0 ? [...changes, registered] : changes
}

export function trainingHandler({ ledger }: Library): DecisionHandler<'training', TrainedLessons> {
  return {
    async subject({ payload }) {
      const files = shardChanges(payload).map(({ path, before, content }) => textDiff(path, before, content))
      return { subject: { workspace: payload.root, runs: payload.runs, diff: { from: '', to: '', files } } }
    },
    async apply({ payload }, { option }) {
      ledger.change(['learning'], () => {
        if (option === 'accept') changeFiles(ledger, payload.root, shardChanges(payload))
        ledger.run('DELETE FROM trainings WHERE workspace = ?', payload.root)
      })
      return undefined
    },
  }
}
