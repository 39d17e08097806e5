import type { RunDetail } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { Page } from '../../../ui/layout.tsx'
import { Empty, Loaded } from '../../../ui/states.tsx'
import { DiffSection } from '../parts/diff-section.tsx'
import { keyOf } from '../paths.ts'
import { useRunDiff } from '../queries.ts'
import { t } from './messages.ts'

export function ChangesTab({ run }: { run: RunDetail }): ReactNode {
  return (
    <Page wide>
      <Loaded query={useRunDiff(keyOf(run))}>
        {(diff) =>
          diff.files.length > 0 ? (
            <DiffSection diff={diff} />
          ) : (
            <Empty icon="diff" title={t('noChanges')} text={t('noChangesText')} />
          )
        }
      </Loaded>
    </Page>
  )
}
