import { COMPOUND_PREFIX, type Outcome, type PolishDetail } from '@workbench/shared/polish'
import { type ReactNode, useState } from 'react'
import { localizedReason } from '../../lib/phrases.ts'
import { hrefOf } from '../../lib/route.ts'
import { Button, CopyButton, SessionButton } from '../../ui/button.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Card, Disclosure, Facts, Page, Section } from '../../ui/layout.tsx'
import { BecomeRun, Related } from '../../ui/links.tsx'
import { Markdown } from '../../ui/markdown/markdown.tsx'
import { Failure, Notice } from '../../ui/notice.tsx'
import { PlainText } from '../../ui/plain-text.tsx'
import { Loaded } from '../../ui/states.tsx'
import { toast } from '../../ui/toast.tsx'
import { t } from './messages.ts'
import { linkTo, openApp, sessionApi, useAction, useLog } from './queries.ts'
import { BriefDialog, DoneDialog, TunnelDialog } from './session-dialogs.tsx'
import { projectOf, Standing } from './standing.tsx'
import { UnitRow } from './unit-row.tsx'

const DIALOGS = { done: DoneDialog, brief: BriefDialog, tunnel: TunnelDialog }

function Log({ id }: { id: string }): ReactNode {
  return <Loaded query={useLog(id)}>{({ text }) => <PlainText text={text} />}</Loaded>
}

function Ending({
  session: { id, board },
  outcome: { commit, uncommitted, residual },
}: {
  session: PolishDetail
  outcome: Outcome
}): ReactNode {
  const left = board.filter(
    ({ status, statement }) => status === 'blocked' && !statement.startsWith(COMPOUND_PREFIX),
  )
  return (
    <>
      <Notice
        tone={uncommitted.length > 0 ? 'warn' : commit ? 'good' : 'neutral'}
        title={commit ? t('committed', { commit: commit.slice(0, 7) }) : t('noCommit')}
      >
        {uncommitted.join('\n')}
      </Notice>
      {residual && (
        <Section title={t('residual')} actions={<CopyButton text={residual} />}>
          <BecomeRun area="polish" id={id} />
          <Card rows>
            {left.map(({ number, statement, note }) => (
              <div key={number}>
                <p className="wb-prose">{statement}</p>
                <small>{localizedReason(note)}</small>
              </div>
            ))}
          </Card>
        </Section>
      )}
    </>
  )
}

export function SessionView({
  session,
  shown,
}: {
  session: PolishDetail
  shown: string | undefined
}): ReactNode {
  const { id, phase, server, failure, idleMinutes, scriptTag, publicUrl, outcome, board, command } = session
  const action = useAction()
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>()
  const Dialog = dialog && DIALOGS[dialog]
  const isUp = server === 'running' || server === 'starting'
  const isLive = phase === 'open' && server === 'running'
  const switchServer = (): void =>
    action.mutate(() => sessionApi[isUp ? 'stop' : 'resume'].$post({ param: { id } }))
  const copyLink = async (): Promise<void> => {
    await navigator.clipboard.writeText(await linkTo(id))
    toast(t('copied'))
  }
  return (
    <div className="wb-view">
      <div className="wb-toolbar wb-polish-bar">
        <a className="wb-muted" href={hrefOf(['polish'])}>
          {t('polish')}
        </a>
        <Icon name="chevron" size={12} />
        <h2 className="wb-truncate">{projectOf(session)}</h2>
        <Standing session={session} />
        <span className="wb-grow" />
        {isUp && <Button onClick={switchServer}>{t(phase === 'open' ? 'stop' : 'stopApp')}</Button>}
        {phase !== 'ended' && (
          <Button onClick={() => setDialog('done')}>{t(phase === 'open' ? 'done' : 'endNow')}</Button>
        )}
        {phase === 'open' && !isUp && (
          <Button variant="primary" onClick={switchServer}>
            {t('resume')}
          </Button>
        )}
        {phase === 'open' && isUp && (
          <Button
            variant="primary"
            icon="browser"
            busy={!isLive}
            onClick={() => action.mutate(() => openApp(id))}
          >
            {t('open')}
          </Button>
        )}
      </div>
      <Page>
        <Failure error={action.error} />
        {failure && (
          <Notice tone="bad" alert>
            <Markdown text={failure} />
          </Notice>
        )}
        {phase === 'open' && server === 'stopped' && (
          <Notice tone="info" title={idleMinutes && t('idle', { minutes: idleMinutes })}>
            {t('stoppedText')}
          </Notice>
        )}
        {phase !== 'ended' && session.agent === 'away' && <Notice tone="warn">{t('away')}</Notice>}
        {isUp && publicUrl && <Notice tone="warn">{t('remoteText', { url: publicUrl })}</Notice>}
        {isLive && scriptTag && (
          <Notice tone="info" title={t('scriptTag')} actions={<CopyButton text={scriptTag} />}>
            <code>{scriptTag}</code>
          </Notice>
        )}
        {outcome && <Ending session={session} outcome={outcome} />}
        <Related to={['polish', id]} />
        <Section title={t('board')} count={board.length}>
          {board.length === 0 ? (
            <p className="wb-muted">{t(isLive ? 'firstStep' : 'noUnits')}</p>
          ) : (
            <Card rows>
              {board.map((unit) => (
                <UnitRow key={unit.id} session={session} unit={unit} open={shown === String(unit.number)} />
              ))}
            </Card>
          )}
        </Section>
        <Section title={t('server')}>
          <Facts
            facts={[
              [t('command'), command && <code>{command}</code>],
              [t('app'), session.appUrl ?? (!command && session.name)],
              [t('mode'), t(session.mode)],
              [t('pages'), isLive && String(session.pages)],
              [t('sessionId'), <code key="id">{id}</code>],
            ]}
          />
          <div className="wb-row wb-wrap">
            <SessionButton sessionId={session.agentId}>{t('showAgent')}</SessionButton>
            {isLive && (
              <>
                <Button icon="link" onClick={() => action.mutate(copyLink)}>
                  {t('copyLink')}
                </Button>
                <Button onClick={() => setDialog('brief')}>{t('brief')}</Button>
                <Button onClick={() => setDialog('tunnel')}>{t('remote')}</Button>
              </>
            )}
          </div>
          {command && (
            <Disclosure key={server} summary={t('log')} startsOpen={server === 'starting'}>
              <Log id={id} />
            </Disclosure>
          )}
        </Section>
      </Page>
      {Dialog && <Dialog session={session} onClose={() => setDialog(undefined)} />}
    </div>
  )
}
