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

export function screenEvidence(evidence: readonly Evidence[]): Promise<Evidence[]> {
  return Promise.all(
    evidence.slice(0, MAX_EVIDENCE).map(async (each) => ({
      ...each,
      label: clip(await redactSecrets(each.label), 300),
      ...(each.excerpt && { excerpt: clip(await redactSecrets(each.excerpt), MAX_EXCERPT) }),
    })),
  )
}

/** For text that nobody is there to reword. */
export async function redactContent(content: AssetContent): Promise<AssetContent> {
  return {
    ...content,
    title: await redactSecrets(content.title),
    body: await redactSecrets(content.body),
    tags: await Promise.all(content.tags.map((tag) => redactSecrets(tag))),
    evidence: await screenEvidence(content.evidence),
  }
}

/** An active asset or a candidate that says the same, wherever the new one would hold. */
export function duplicateOf(library: Library, home: Home, content: AssetContent): Lesson | undefined {
  const { active, inactive } = shelfOf(library, home).indexes()
  const stands = (lesson: Lesson): boolean => ['active', 'candidate'].includes(lesson.status)
  return findDuplicate([active, inactive], content, (lesson) => stands(lesson) && holdsIn(lesson, content))
}
