import { type Document, fieldBlock, parseDocument } from '../format/document.ts'
import { approvableText } from '../format/lock-fields.ts'
import { HEADER_FIELDS } from '../format/standard.ts'
import { renderSection } from './markup.ts'

const HOST_SECTIONS = new Set(['diff basis for later audits', 'diff basis'])

/** The host's own answer on the quick track, which is untrue on any other. */
export const NO_PLAN = 'The quick track has no plan.'

function preamble(doc: Document): string[] {
  return doc.text.split('\n').slice(0, doc.sections[0] ? doc.sections[0].line - 1 : undefined)
}

/** What an author wrote above the first section, beside the header and the title. */
function ownPreamble(doc: Document): string {
  const fields = [...HEADER_FIELDS, 'Workflow version'].flatMap((name) => fieldBlock(doc.header, name))
  const title = doc.header.find(({ text }) => text.startsWith('# '))
  const known = new Set([...fields, title].map((line) => line?.number))
  return preamble(doc)
    .filter((_, at) => !known.has(at + 1))
    .join('\n')
}

function trimmed(text: string): string {
  return text.replace(/^\n+/, '').trimEnd()
}

/** A fresh template that keeps all that the author wrote in an earlier version of the file. */
export function carryOver(template: string, earlier: string): string {
  const [fresh, old] = [parseDocument(template), parseDocument(approvableText(earlier))]
  const written = Map.groupBy(old.sections, ({ title }) => title.toLowerCase())
  const sections = fresh.sections.map(({ title, raw }) => {
    const key = title.toLowerCase()
    const kept = HOST_SECTIONS.has(key)
      ? undefined
      : written.get(key)?.filter((section) => section.raw.trim() !== NO_PLAN)
    written.delete(key)
    return renderSection(title, kept?.map((section) => trimmed(section.raw)).join('\n\n') || trimmed(raw))
  })
  const others = [...written.values()].flat().map(({ title, raw }) => renderSection(title, trimmed(raw)))
  const parts = [preamble(fresh).join('\n'), ownPreamble(old), ...sections, ...others]
  return `${parts.map(trimmed).filter(Boolean).join('\n\n')}\n`
}
