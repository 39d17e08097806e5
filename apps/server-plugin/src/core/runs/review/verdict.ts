import type { ReviewFinding, Verdict } from '@workbench/shared/runs'
import { z } from 'zod'
import { keyword } from '../../store/json-file.ts'

const SEVERITIES: Record<string, ReviewFinding['severity']> = {
  critical: 'blocker',
  high: 'blocker',
  error: 'blocker',
  medium: 'major',
  important: 'major',
  warning: 'minor',
  low: 'minor',
  nit: 'minor',
  info: 'minor',
}

const finding = z.object({
  severity: z
    .preprocess(
      (given) => SEVERITIES[String(given).toLowerCase()] ?? given,
      keyword(['blocker', 'major', 'minor']),
    )
    .default('major'),
  title: z.string().min(1).max(500),
  detail: z.string().max(4000).default(''),
  file: z.string().max(1000).nullish(),
  // A model may give a range such as "12-14".
  line: z.preprocess(
    (given) => (typeof given === 'string' ? parseInt(given) || null : given),
    z.number().int().nullish(),
  ),
})

export const reportSchema = z.object({
  verdict: keyword(['APPROVE', 'REVISE', 'REJECT']),
  summary: z.string().max(4000).default(''),
  findings: z.array(finding).max(100).default([]),
})
export type Report = z.infer<typeof reportSchema>

export interface Judgement {
  verdict: Verdict
  summary: string
  findings: ReviewFinding[]
}

/** A report with its paths given from `root`. An approval that lists a blocker is no approval. */
export function toJudgement(report: Report, root: string, rootFromWorkspace: string): Judgement {
  const findings = report.findings.map(({ severity, title, detail, file, line }): ReviewFinding => {
    const [, path = '', atLine] =
      /^(.*?)(?::(\d+)(?:[-:]\d+)?)?$/s.exec(file?.trim().replaceAll('\\', '/') ?? '') ?? []
    const inside = [root.replaceAll('\\', '/'), rootFromWorkspace].reduce(
      (rest, prefix) => (prefix && rest.startsWith(`${prefix}/`) ? rest.slice(prefix.length) : rest),
      path,
    )
    const at = line ?? Number(atLine)
    return {
      severity,
      title,
      detail,
      ...(inside && { file: inside.replace(/^\.?\/+/, '') }),
      ...(at > 0 && { line: at }),
    }
  })
  const blocked = report.verdict === 'APPROVE' && findings.some(({ severity }) => severity === 'blocker')
  return { verdict: blocked ? 'REVISE' : report.verdict, summary: report.summary, findings }
}

const MAX_SEARCHED_CHARS = 200_000

/** The strings inside a line of JSON, where a command line tool that prints events puts its reply. */
function unwrapped(output: string): string[] {
  return output.split('\n').flatMap((line) => {
    const strings: string[] = []
    try {
      JSON.parse(line, (_, value: unknown) => void (typeof value === 'string' && strings.push(value)))
    } catch {
      // Plain text.
    }
    return strings
  })
}

/**
 * The last report in a reviewer's text that carries this round's token. The token keeps a verdict that stands in
 * the diff, or in an echoed brief, from passing for the reviewer's own.
 */
export function findReport(output: string, token: string): Report | undefined {
  const tail = output.slice(-MAX_SEARCHED_CHARS)
  const schema = reportSchema.extend({ round: z.literal(token) })
  for (const text of [tail, ...unwrapped(tail).toReversed()].filter((each) => each.includes(token))) {
    const starts = [...text.matchAll(/\{\s*"(?:round|verdict|summary|findings)"/g)].slice(-5).toReversed()
    for (const { index } of starts) {
      const ends = [...text.slice(index).matchAll(/\}/g)].slice(0, 500)
      for (const end of ends) {
        try {
          return schema.parse(JSON.parse(text.slice(index, index + end.index + 1)))
        } catch {
          // Not yet a whole report; try the next brace.
        }
      }
    }
  }
  return undefined
}
