import { codeSpan, plain } from '../../store/text.ts'
import { citation } from '../format/run-folder.ts'
import { PLACEHOLDER } from '../format/standard.ts'

/** Sections by title, in the order in which they are written. */
export type Sections = Record<string, string | string[]>

export function ask(hint: string): string {
  return `${PLACEHOLDER}: ${hint}]]`
}

function withoutMarks(text: string): string {
  return text.replaceAll(PLACEHOLDER, '[\\[FILL')
}

export function oneLine(text: string): string {
  return withoutMarks(text)
    .replace(/[\s\u0085]+/g, ' ')
    .trim()
}

/** Someone else's words as a block quote, where no line can be read as a field, a heading or an id. */
export function blockQuote(text: string): string[] {
  return withoutMarks(plain(text))
    .trim()
    .split(/[\n\v\f\u0085\u2028\u2029]/)
    .map((line) => `> ${line}`.trimEnd())
}

export function cite(path: string): string {
  return codeSpan(`/${path}`)
}

export function citeAll(paths: readonly string[]): string {
  return paths.map(cite).join(', ')
}

export function citeInRun(runId: string, file: string): string {
  return cite(citation(runId, file))
}

export function bullets(items: readonly string[], indent = ''): string[] {
  return items.map((item) => `${indent}- ${item}`)
}

export function renderSection(title: string, body: string): string {
  return `## ${title}\n\n${body}`
}

export interface Page {
  runId: string
  file: string
  label: string
  /** Header lines after Status. */
  fields?: string[]
  inputs: string[]
  scope: string
  title?: string
  todo: string[]
  sections: Sections
  /** True for a page that the host has completed. */
  done?: boolean
}

export function renderPage(page: Page): string {
  const verdict = page.done ? 'PASS' : 'FAIL'
  const header = [
    `Run: ${citeInRun(page.runId, '')}`,
    `Phase: ${codeSpan(page.label)}`,
    'Status: `DRAFT`',
    ...(page.fields ?? []),
    'Inputs:',
    ...bullets(page.inputs),
    'Outputs:',
    `- ${citeInRun(page.runId, page.file)}`,
    `Scope note: ${page.scope}`,
  ]
  const sections = Object.entries({
    TODO: page.todo.map((item) => `- [${page.done ? 'x' : ' '}] ${item}`),
    ...page.sections,
    'Coverage Gate': `Coverage: ${verdict}`,
    'Approval Gate': `Approval: ${verdict}`,
  }).map(([title, body]) => renderSection(title, [body].flat().join('\n')))
  const title = page.title === undefined ? [] : [`# ${oneLine(page.title)}`]
  return `${[header.join('\n'), ...title, ...sections].join('\n\n')}\n`
}
