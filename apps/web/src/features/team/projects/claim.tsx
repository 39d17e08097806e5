import type { ClaimEvidence } from '@workbench/shared/team'
import type { ReactNode } from 'react'
import { Card, Disclosure } from '../../../ui/layout.tsx'
import { Markdown } from '../../../ui/markdown/markdown.tsx'
import { t } from '../messages.ts'
import { Citations } from '../parts/citations.tsx'
import { FrozenFiles } from '../parts/files.tsx'
import { nameOf } from '../parts/standing.tsx'
import { Result } from '../work/work-view.tsx'

export function ClaimView({ claim }: { claim: ClaimEvidence }): ReactNode {
  return (
    <>
      <Markdown text={`${claim.summary}\n\n${claim.body}`} file={t('claim')} />
      <Card rows>
        <table className="wb-points">
          <thead>
            <tr>
              <th>{t('doneWhen')}</th>
              <th>{t('leadSays')}</th>
            </tr>
          </thead>
          <tbody>
            {claim.points.map(({ point, assessment }, index) => (
              <tr key={index}>
                <th scope="row">{point}</th>
                <td className="wb-prose">{assessment}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
      <Citations cited={claim.cited} />
      <FrozenFiles files={claim.files} />
      {claim.work.map(({ id, goal, by, result }, index) => (
        <Card key={id} rows>
          <Disclosure
            startsOpen={index === 0}
            summary={
              <>
                <strong className="wb-grow wb-truncate">{goal}</strong>
                <small>
                  {t('work.completed')} · {nameOf(by)}
                </small>
              </>
            }
          >
            <Result result={result} />
          </Disclosure>
        </Card>
      ))}
    </>
  )
}
