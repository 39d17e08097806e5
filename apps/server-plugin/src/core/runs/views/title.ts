import { PHASE } from '@workbench/shared/phases'
import type { RunFiles } from '../state/assess.ts'

/** A run's title. One that was made elsewhere has only its id, which is read as words. */
export function titleOf({ folder, records }: RunFiles): string {
  const heading = folder.artifacts
    .get(PHASE.requirements)
    ?.doc.header.find(({ text }) => text.startsWith('# '))
  const words = folder.id.replace(/^\d+[-_]/, '').replace(/[-_]+/g, ' ')
  return (
    records.meta?.title ?? heading?.text.slice(2).trim() ?? words.charAt(0).toUpperCase() + words.slice(1)
  )
}
