import type { Diff } from '@workbench/shared/evidence'
import type { ReactNode } from 'react'
import { DiffStat, DiffView } from '../../../ui/diff/diff-view.tsx'
import { Section } from '../../../ui/layout.tsx'
import { term } from '../vocabulary.ts'

export function DiffSection({
  diff: { files },
  title = term('codeChanges'),
}: {
  diff: Diff
  title?: string
}): ReactNode {
  return (
    <Section title={title} count={files.length} actions={files.length > 1 && <DiffStat files={files} />}>
      <DiffView files={files} />
    </Section>
  )
}
