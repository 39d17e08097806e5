import { readdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { Finding } from '@workbench/shared/runs'
import { toPosix } from '../../store/files.ts'
import { type Document, fieldBlock, fieldOf, textOf } from '../format/document.ts'
import { MEMORY_DIR, MEMORY_FOLDERS } from '../format/standard.ts'
import { type FieldSpec, fieldText } from './fields.ts'
import { listed, quoted } from './rule.ts'
import { openWorld } from './subject.ts'

const INDEX = `${MEMORY_DIR}/MEMORY.md`
const SKILL_INDEX = `${MEMORY_DIR}/skills/SKILLS.md`

const METADATA: FieldSpec[] = [
  { name: 'Type', values: ['index', 'domain', 'pattern', 'incident', 'episode'] },
  { name: 'Status', values: ['CURRENT', 'SUSPECT', 'STALE', 'DEPRECATED', 'DRAFT'] },
  { name: 'Scope', hint: 'what the note covers' },
  { name: 'Owns-Paths', hint: 'the paths that it describes' },
  { name: 'Watch-Paths', hint: 'the paths whose change makes it suspect' },
  { name: 'Source-Runs', hint: 'run ids' },
  { name: 'Validated-At-Commit', hint: 'a commit' },
  { name: 'Last-Validated', hint: 'a date' },
  { name: 'Tags', hint: 'words' },
]

function finding(
  file: string,
  rule: string,
  severity: Finding['severity'],
  message: string,
  line = 1,
): Finding {
  return { file, line, rule, severity, message }
}

function shardFindings(file: string, doc: Document | undefined): Finding[] {
  const report = (message: string, line?: number, severity: Finding['severity'] = 'error'): Finding =>
    finding(file, 'memory-metadata', severity, message, line)
  if (!doc) return [report('The note cannot be read. Save it as UTF-8 text.')]
  const absent = METADATA.filter(({ name }) => !fieldOf(doc.lines, name)).map(
    (spec) => `"${fieldText(spec)}"`,
  )
  const invalid = METADATA.flatMap((spec) => {
    const field = fieldOf(doc.lines, spec.name)
    const valid =
      !field || (spec.values?.some((value) => value.toLowerCase() === field.value.toLowerCase()) ?? true)
    return valid
      ? []
      : report(`${spec.name} is ${quoted(field.value)}. Write "${fieldText(spec)}".`, field.line)
  })
  const emptyLinks = ['Parent', 'Superseded-By'].flatMap((name) => {
    const block = fieldBlock(doc.lines, name)
    const message = `${name} is empty. Name the other note, or delete the line.`
    return block[0] && !textOf(block).trim() ? report(message, block[0].number, 'warning') : []
  })
  const incomplete = absent.length
    ? [report(`The note's metadata is incomplete. Add at the top: ${listed(absent)}.`)]
    : []
  return [...incomplete, ...invalid, ...emptyLinks]
}

export function lintMemory(root: string): Finding[] {
  const world = openWorld(root, { changedFiles: null, resolveCommit: null })
  const fix = 'Run "/recursive bootstrap", which adds what is absent.'
  if (!world.read(INDEX))
    return [finding(INDEX, 'memory-layout', 'error', `The memory has no readable index. ${fix}`)]
  const absent = [...MEMORY_FOLDERS.map((folder) => `${MEMORY_DIR}/${folder}`), SKILL_INDEX].filter(
    (path) => !world.exists(path),
  )
  const shards = readdirSync(join(root, MEMORY_DIR), { recursive: true, withFileTypes: true })
    .filter(
      (entry) =>
        entry.isFile() && entry.name.endsWith('.md') && !['MEMORY.md', 'SKILLS.md'].includes(entry.name),
    )
    .map((entry) => toPosix(relative(root, join(entry.parentPath, entry.name))))
    .toSorted()
  return [
    ...(absent.length
      ? [finding(INDEX, 'memory-layout', 'warning', `The memory lacks ${listed(absent)}. ${fix}`)]
      : []),
    ...shards.flatMap((file) => shardFindings(file, world.read(file))),
  ]
}
