import type { AssetContent, Evidence, Home } from '@workbench/shared/learning'
import { clip } from '../../store/text.ts'
import type { Library } from '../context.ts'
import { holdsIn } from '../homes/repository.ts'
import type { Lesson } from '../lessons/lesson.ts'
import { findDuplicate } from '../recall/index.ts'
import { redactSecrets } from '../secrets.ts'
import { shelfOf } from './shelf.ts'

const MAX_EXCERPT = 4000
export const MAX_EVIDENCE = 20

export function screenEvidence(evidence: readonly Evidence[]): Evidence[] {
  return evidence.slice(0, MAX_EVIDENCE).map((each) => ({
    ...each,
    label: clip(redactSecrets(each.label), 300),
    ...(each.excerpt && { excerpt: clip(redactSecrets(each.excerpt), MAX_EXCERPT) }),
  }))
}

/** For text that nobody is there to reword. */
export function redactContent(content: AssetContent): AssetContent {
  return {
    ...content,
    title: redactSecrets(content.title),
    body: redactSecrets(content.body),
    tags: content.tags.map(redactSecrets),
    evidence: screenEvidence(content.evidence),
  }
}

/** An active asset or a candidate that says the same, wherever the new one would hold. */
export function duplicateOf(library: Library, home: Home, content: AssetContent): Lesson | undefined {
  const { active, inactive } = shelfOf(library, home).indexes()
  const stands = (lesson: Lesson): boolean => ['active', 'candidate'].includes(lesson.status)
  return findDuplicate([active, inactive], content, (lesson) => stands(lesson) && holdsIn(lesson, content))
}
