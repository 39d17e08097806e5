import { plain, slug } from '../../store/text.ts'
import { redactSecrets } from '../secrets.ts'

export interface ShardEntry {
  anchor: string
  title: string
  body: string
  tags: string[]
  paths: string[]
  phases: string[]
}

const METADATA =
  /^(?:[-*] )?\**(Type|Status|Scope|Owns-Paths|Watch-Paths|Source-Runs|Validated-At-Commit|Last-Validated|Tags|Parent|Children|Superseded-By|Applies[ _-]to)\**:\**[ \t]*(.*)$/i
const WITHDRAWN = /^(STALE|DEPRECATED|DRAFT)\b/i
const PHASE = /^\d\d?(\.\d)?$/

interface Section {
  title: string
  lines: string[]
  fields: Map<string, string[]>
}

function itemsOf(text: string): string[] {
  return text
    .split(/[,，]/)
    .map((item) => item.replace(/^[\s`"'[]+|(?<![\s`"'\]])[\s`"'\]]+$/g, ''))
    .filter((item) => item && !/^(none|n\/a|-)$/i.test(item))
}

/** Divides a shard at its headings. A metadata field goes on in the bullets below it when its line is empty. */
function sectionsOf(text: string, name: string): Section[] {
  const sections: Section[] = [{ title: name, lines: [], fields: new Map() }]
  let [fence, openField]: [string, string[] | undefined] = ['', undefined]
  for (const line of plain(text).split('\n')) {
    const section = sections.at(-1)!
    const mark = /^\s*(`{3,}|~{3,})/.exec(line)?.[1]
    if (mark && (!fence || mark.startsWith(fence))) fence = fence ? '' : mark
    const heading = fence ? null : /^#{1,3}\s+(\S.*)/.exec(line)
    const field = fence ? null : METADATA.exec(line)
    if (field) {
      const values = itemsOf(field[2]!)
      section.fields.set(field[1]!.toLowerCase().replace(/[ _]/g, '-'), values)
      openField = field[2] ? undefined : values
    } else if (openField && /^\s*[-*] /.test(line)) {
      openField.push(...itemsOf(line.replace(/^\s*[-*] /, '')))
    } else {
      if (line.trim()) openField = undefined
      if (heading) sections.push({ title: heading[1]!.trim(), lines: [], fields: new Map() })
      else if (line.trim() !== '---') section.lines.push(line)
    }
  }
  return sections
}

/** Numbers a repeated anchor, past any heading that already has that number. */
function distinct(anchor: string, counts: Map<string, number>): string {
  let [name, count] = [anchor, counts.get(anchor) ?? 1]
  while (counts.has(name)) name = `${anchor}-${++count}`
  counts.set(name, 1).set(anchor, count)
  return name
}

/** The entries of a file under `.recursive/memory`: one for each heading that has text and is still current. */
export function parseShard(text: string, name: string): ShardEntry[] {
  const sections = sectionsOf(text, name)
  const head = sections.find(({ fields }) => fields.has('type'))?.fields ?? sections[0]!.fields
  if (head.get('type')?.[0]?.toLowerCase() === 'index') return []
  const anchors = new Map<string, number>()
  return sections.flatMap(({ title, lines, fields }) => {
    const body = lines.join('\n').trim()
    const values = (key: string): string[] => fields.get(key) ?? head.get(key) ?? []
    if (!body || [fields, head].some((each) => WITHDRAWN.test(each.get('status')?.[0] ?? ''))) return []
    const applies = values('applies-to')
    const ownPaths = applies.filter((each) => !PHASE.test(each))
    const anchor = slug(/^RB-\d+/.exec(title)?.[0] ?? redactSecrets(title))
    return {
      anchor: distinct(anchor, anchors),
      title,
      body,
      tags: values('tags'),
      paths: ownPaths.length > 0 ? ownPaths : [...values('owns-paths'), ...values('watch-paths')],
      phases: applies.filter((each) => PHASE.test(each)).map((phase) => phase.replace(/^\d(?!\d)/, '0$&')),
    }
  })
}
