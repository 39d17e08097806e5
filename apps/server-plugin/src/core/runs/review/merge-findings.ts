import type { ReviewFinding } from '@workbench/shared/runs'
import { lazy } from '../../store/lazy.ts'

export interface MergedFinding extends ReviewFinding {
  roles: string[]
}

const SEVERITY_ORDER: ReviewFinding['severity'][] = ['blocker', 'major', 'minor']
const NEAR_LINES = 3
const segmenter = lazy(() => new Intl.Segmenter(undefined, { granularity: 'word' }))

function wordsOf({ title }: ReviewFinding): Set<string> {
  const words = [...segmenter().segment(title.toLowerCase())]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment)
  return new Set(
    words.filter((word) => word.length > 3 || /[^\p{ASCII}]|\d/u.test(word)).map((word) => word.slice(0, 5)),
  )
}

/** The same fault: in one place and in like words. Two faults on one line stay two. */
function isSame(a: ReviewFinding, b: ReviewFinding): boolean {
  if (a.file !== b.file || (a.line && b.line && Math.abs(a.line - b.line) > NEAR_LINES)) return false
  const [first, second] = [wordsOf(a), wordsOf(b)]
  return (
    a.title === b.title ||
    first.intersection(second).size * 2 >= Math.max(1, Math.min(first.size, second.size))
  )
}

/** The findings of several roles, the gravest first, each once and with every role that made it. */
export function mergeFindings(
  byRole: readonly { role: string; findings: readonly ReviewFinding[] }[],
): MergedFinding[] {
  const all = byRole.flatMap(({ role, findings }) => findings.map((finding) => ({ role, finding })))
  const merged: MergedFinding[] = []
  for (const { role, finding } of all.toSorted(
    (a, b) => SEVERITY_ORDER.indexOf(a.finding.severity) - SEVERITY_ORDER.indexOf(b.finding.severity),
  )) {
    const twin = merged.find((each) => !each.roles.includes(role) && isSame(each, finding))
    if (twin) twin.roles.push(role)
    else merged.push({ ...finding, roles: [role] })
  }
  return merged
}
