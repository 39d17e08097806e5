import { PHASE, phaseLabel } from '@workbench/shared/phases'
import { clip } from '../../store/text.ts'
import { type Document, fieldOf, type Line, type Section, sectionOf } from '../format/document.ts'
import { citation } from '../format/run-folder.ts'
import {
  GATE_SECTIONS,
  HEADER_FIELDS,
  NAMED_PROFILES,
  PLACEHOLDER,
  requiredHeadings,
} from '../format/standard.ts'
import { type ArtifactSubject, listed, type Problem, problemIf, quoted, type Rule, unlocked } from './rule.ts'

const STUB = /^(?:[-*] )?(?:\.\.\.|…|\[\.\.\.\]|<content>|\[same structure\]|tbd|todo|[-*])?$/i

export function isEmpty(section: Section): boolean {
  return STUB.test(section.raw.replace(/<!--.*?(?:-->|$)/gs, '').trim())
}

function everyLine(doc: Document): Line[] {
  return [...doc.lines, ...doc.hidden].toSorted((a, b) => a.number - b.number)
}

function header({ doc, run, artifact }: ArtifactSubject): Problem[] {
  const examples: Record<string, string> = {
    Run: `\`/${citation(run.id, '')}\``,
    Phase: `\`${artifact.phase ? phaseLabel(artifact.phase) : 'Addendum'}\``,
    Status: '`DRAFT`',
    Inputs: '<the files that you read>',
    Outputs: `\`/${citation(run.id, artifact.file)}\``,
    'Scope note': '<one sentence on what this file decides>',
  }
  const absent = HEADER_FIELDS.filter((name) => !fieldOf(doc.lines, name))
  const additions = absent.map((name) => `"${name}: ${examples[name]}"`).join(', ')
  return problemIf(absent.length, 1, `The header lacks ${absent.join(', ')}. Add at the top: ${additions}.`)
}

function status({ doc, artifact }: ArtifactSubject): Problem[] {
  const field = fieldOf(doc.lines, 'Status')
  if (!field || artifact.lock.state !== 'draft' || field.value.toUpperCase() === 'DRAFT') return []
  const message = `Status is ${quoted(field.value)}. Write "Status: \`DRAFT\`"; recursive_lock sets LOCKED.`
  return [{ line: field.line, message }]
}

function lockLines({ doc, artifact }: ArtifactSubject): Problem[] {
  const statusLine = fieldOf(doc.lines, 'Status')?.line ?? 0
  const ownLines = artifact.lock.state === 'draft' ? 0 : 1
  const lines = everyLine(doc)
  const starting = (pattern: RegExp): Line[] => lines.filter(({ text }) => pattern.test(text))
  return [
    ...starting(/^[ \t]*Status:/).filter(({ number }) => number < statusLine),
    ...starting(/^[ \t]*LockedAt:/).slice(ownLines),
    ...starting(/^[ \t]*LockHash:/).slice(ownLines),
  ].map(({ number, text }) => ({
    line: number,
    message: `A line that starts with "${text.trim().split(':')[0]}:" is read as a lock field, even in a code fence, and only recursive_lock writes those. Delete the line, or start it with "> ".`,
  }))
}

/** A heading's words without its level, its remark in brackets and its punctuation. */
function headingKey(text: string): string {
  return text
    .split('(')[0]!
    .toLowerCase()
    .replace(/[^a-z]/g, '')
}

function headings({ doc, artifact, run, world }: ArtifactSubject): Problem[] {
  const absent = requiredHeadings(artifact.phase, run.profile).filter((title) => !sectionOf(doc, title))
  if (!absent.length) return []
  const lookalikes = (lines: Line[]): Map<string, Line[]> =>
    Map.groupBy(
      lines.filter(({ text }) => /^[ \t]*(?:#|\*\*)/.test(text)),
      ({ text }) => headingKey(text),
    )
  const [visible, hidden] = [lookalikes(doc.lines), lookalikes(doc.hidden)]
  const fenced = absent.filter((title) => hidden.has(headingKey(title)))
  const problems = absent
    .filter((title) => !fenced.includes(title))
    .map((title): Problem => {
      const near = visible.get(headingKey(title))?.[0]
      if (near) {
        return { line: near.number, message: `${quoted(near.text)} must read exactly "## ${title}".` }
      }
      const gate = Object.keys(GATE_SECTIONS).find((name) => GATE_SECTIONS[name] === title)
      const body = gate ? `the line "${gate}: PASS" once that is true` : 'its content, or "None." and why'
      const line = doc.sections.at(-1)?.line ?? 1
      return { line, message: `The section ${title} is missing. Add "## ${title}" with ${body}.` }
    })
  // In a locked file, a heading that only a fence holds is a matter for the integrity check.
  if (!world || !fenced.length) return problems
  const names = listed(fenced.map((title) => `"## ${title}"`))
  return problems.concat({
    line: hidden.get(headingKey(fenced[0]!))![0]!.number,
    message: `${names}: found only inside a code fence or comment, where a heading does not count. Close the fence or comment above, or move the section out of it.`,
  })
}

function requiredSections({ doc, artifact, run }: ArtifactSubject): Section[][] {
  const byTitle = Map.groupBy(doc.sections, ({ title }) => title.toLowerCase())
  return requiredHeadings(artifact.phase, run.profile)
    .map((title) => byTitle.get(title.toLowerCase()))
    .filter((sections) => sections !== undefined)
}

const GATE_ONLY_SECTIONS = /^(?:audit verdict|coverage gate|approval gate)$/i

export const STRUCTURE_RULES: Rule[] = [
  { id: 'header', check: header },
  { id: 'status', check: status },
  {
    id: 'workflow-version',
    phases: [PHASE.requirements],
    check: ({ doc, run }) => {
      const field = fieldOf(doc.lines, 'Workflow version')
      if (!field || field.value.toLowerCase() === run.profile) return []
      const message = `Workflow version is ${quoted(field.value)}. Write one of: ${NAMED_PROFILES.join(', ')}.`
      return [{ line: field.line, message }]
    },
  },
  { id: 'lock-line', when: unlocked, check: lockLines },
  {
    id: 'unclosed',
    check: ({ doc }) =>
      problemIf(
        doc.unclosed,
        doc.unclosed ?? 1,
        'This code fence or comment never closes. End a fence with a line of the same backticks or tildes, a comment with "-->".',
      ),
  },
  { id: 'heading', check: headings },
  {
    id: 'duplicate-heading',
    when: unlocked,
    check: (subject) =>
      requiredSections(subject).flatMap(([first, second]) =>
        second
          ? {
              line: second.line,
              message: `"## ${second.title}" is also at line ${first!.line}, and only that one is read. Merge the two.`,
            }
          : [],
      ),
  },
  {
    id: 'empty-section',
    check: (subject) =>
      requiredSections(subject)
        .map(([section]) => section!)
        .filter((section) => isEmpty(section) && !GATE_ONLY_SECTIONS.test(section.title))
        .map(({ line, title }) => ({
          line,
          message: `${title} is empty. Write its content, or "None." and why.`,
        })),
  },
  {
    id: 'placeholder',
    check: ({ doc }) =>
      (doc.text.includes(PLACEHOLDER) ? everyLine(doc) : [])
        .filter(({ text }) => text.includes(PLACEHOLDER))
        .map(({ number, text }) => ({
          line: number,
          message: `Replace each mark, brackets included, with what it asks for: ${clip(text.slice(text.indexOf(PLACEHOLDER)), 240)}`,
        })),
  },
]
