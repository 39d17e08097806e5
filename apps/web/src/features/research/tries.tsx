import { type ResearchSummary, type Try } from '@workbench/shared/research'
import type { ReactNode } from 'react'
import { arrowsMoveFocus } from '../../lib/keyboard.ts'
import { localizedReason } from '../../lib/phrases.ts'
import { hrefOf, navigate } from '../../lib/route.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { DiffView } from '../../ui/diff/diff-view.tsx'
import { Facts, Hash, Section } from '../../ui/layout.tsx'
import { Notice } from '../../ui/notice.tsx'
import { PlainText } from '../../ui/plain-text.tsx'
import { Loaded } from '../../ui/states.tsx'
import { t } from './messages.ts'
import { figureText, intervalText, secondaryFacts, TryBadge, tryTone } from './parts.tsx'
import { useTryEvidence } from './queries.ts'

/** The badge and the numbers say all that their reason would. */
const SELF_EVIDENT: Try['state'][] = ['kept', 'no-gain', 'unconfirmed', 'unchanged']

const titleOf = ({ n, hypothesis }: Try): string =>
  n === 0 ? t('unchangedCode') : hypothesis || t('tryN', { n })

export function TriesTable({ run, tries }: { run: ResearchSummary; tries: Try[] }): ReactNode {
  return (
    <div className="wb-card" onKeyDown={arrowsMoveFocus('td a')}>
      <table className="wb-research-tries">
        <thead>
          <tr>
            <th>#</th>
            <th>{t('hypothesis')}</th>
            <th className="wb-truncate">{run.metric}</th>
            <th>{t('gain')}</th>
            <th>{t('result')}</th>
          </tr>
        </thead>
        <tbody>
          {tries.map((each) => (
            <tr key={each.n}>
              <td>{each.n}</td>
              <td>
                <a href={hrefOf(['research', run.id, String(each.n)])}>{titleOf(each)}</a>
                {!SELF_EVIDENT.includes(each.state) && (
                  <small className="wb-truncate">{localizedReason(each.reason)}</small>
                )}
              </td>
              <td>{each.value !== null && figureText(each.value)}</td>
              <td>
                {each.gain && figureText(each.gain.value)}
                {each.gain && <small>{intervalText(each.gain)}</small>}
              </td>
              <td>
                <TryBadge state={each.state} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

export function TryDialog({ run, attempt }: { run: ResearchSummary; attempt: Try }): ReactNode {
  const { n, state, reason, summary, samples, secondary, commit, tokens } = attempt
  const evidence = useTryEvidence(run.id, n)
  return (
    <Dialog title={titleOf(attempt)} wide onClose={() => navigate(['research', run.id])}>
      <div className="wb-stack">
        <Notice tone={tryTone(state)} title={`${t('tryN', { n })} · ${t(`try.${state}`)}`}>
          {localizedReason(reason)}
        </Notice>
        {summary && <p className="wb-prose">{summary}</p>}
        <Facts
          facts={[
            [`${t('samples')} · ${run.metric}`, samples.map(figureText).join(', ')],
            ...secondaryFacts(secondary),
            [t('commit'), commit && <Hash key="commit" value={commit} />],
            [t('tokens'), tokens],
          ]}
        />
        <Loaded query={evidence}>
          {({ diff, log }) => (
            <>
              {n > 0 && commit && (
                <Section title={t('changes')}>
                  {diff ? <DiffView files={diff.files} /> : <p className="wb-muted">{t('pruned')}</p>}
                </Section>
              )}
              {log !== null && (
                <Section title={t('log')}>
                  <PlainText text={log} />
                </Section>
              )}
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  )
}
