import { useMutation, useQuery } from '@tanstack/react-query'
import type { DecisionDetail, DecisionSummary } from '@workbench/shared/decisions'
import { messageOf } from '@workbench/shared/errors'
import type { Page as PageOf } from '@workbench/shared/page'
import { type ReactNode, useRef, useState } from 'react'
import { api, json } from '../../lib/http.ts'
import { moveFocus, useShortcuts } from '../../lib/keyboard.ts'
import { localized } from '../../lib/phrases.ts'
import { useDecision } from '../../lib/queries.ts'
import { queryClient, refresh } from '../../lib/query-client.ts'
import { Button } from '../../ui/button.tsx'
import { FormDialog } from '../../ui/dialog.tsx'
import { TextField } from '../../ui/form.tsx'
import { Page } from '../../ui/layout.tsx'
import { useMarkdownLexer } from '../../ui/markdown/markdown.tsx'
import { Failure } from '../../ui/notice.tsx'
import { Empty, Loaded } from '../../ui/states.tsx'
import { toast } from '../../ui/toast.tsx'
import { t } from './messages.ts'
import { ProposalBody } from './proposals.tsx'

const SHOWN = '30'
const TICK = '.wb-proposal > label input'

type Verdict = 'accept' | 'reject'

/** The proposals that are ticked, each with the hash of what was on the page at that moment. */
type Ticked = Record<string, string>

function Entry({ id, ticked, onToggle }: { id: string; ticked: boolean; onToggle: () => void }): ReactNode {
  return (
    <Loaded query={useDecision(id)}>
      {(decision) =>
        decision.kind === 'proposal' &&
        decision.subject && (
          <article className="wb-proposal wb-stack" aria-label={decision.title}>
            <label className="wb-row">
              <input type="checkbox" checked={ticked} onChange={onToggle} />
              <strong>{localized(decision.title)}</strong>
            </label>
            <ProposalBody proposal={decision.subject} openId={id} compact />
          </article>
        )
      }
    </Loaded>
  )
}

/** One that is not on the page yet cannot be ticked. */
function tick(ids: string[]): Ticked {
  const shown = ids.map((id) => queryClient.getQueryData<DecisionDetail>(['decisions', 'detail', id]))
  return Object.fromEntries(shown.flatMap((detail) => (detail?.subject ? [[detail.id, detail.hash]] : [])))
}

/** One that fails does not stop the rest. */
async function decideAll(
  chosen: DecisionSummary[],
  ticked: Ticked,
  option: Verdict,
  note: string,
): Promise<void> {
  const failures: string[] = []
  for (const { id, title } of chosen) {
    await api.decisions[':id']
      .$post({ param: { id }, json: { option, seen: ticked[id]!, note } })
      .catch((error: unknown) => failures.push(`${title}: ${messageOf(error)}`))
  }
  const count = chosen.length - failures.length
  if (count > 0) toast(t('answered', { done: t(`done.${option}`), count }))
  await refresh('decisions')
  if (failures.length > 0) throw new Error(failures.join('\n'))
}

function Batch({ items, total }: PageOf<DecisionSummary>): ReactNode {
  const [ticked, setTicked] = useState<Ticked>({})
  const [reason, setReason] = useState<string>()
  const chosen = items.filter(({ id }) => id in ticked)
  const count = chosen.length
  const decide = useMutation({
    mutationFn: (option: Verdict) => decideAll(chosen, ticked, option, reason ?? ''),
    onSettled: () => {
      setReason(undefined)
      setTicked({})
    },
  })
  const toggle = (id: string): void => {
    const { [id]: was, ...others } = ticked
    setTicked(was === undefined ? { ...others, ...tick([id]) } : others)
  }
  const toggleAll = (): void => {
    const all = tick(items.map(({ id }) => id))
    setTicked(count < Object.keys(all).length ? all : {})
  }
  const accept = (): void => decide.mutate('accept')
  const reject = (): void => setReason('')
  const view = useRef<HTMLDivElement>(null)
  const move = (step: 1 | -1) => () => {
    moveFocus(view.current, TICK, step)
    document.activeElement?.closest('article')?.scrollIntoView({ block: 'nearest' })
  }
  useShortcuts({
    j: move(1),
    k: move(-1),
    x: () => document.activeElement?.closest('article')?.querySelector<HTMLElement>(TICK)?.click(),
    a: toggleAll,
    ...(count > 0 && !decide.isPending && { 1: accept, 2: reject }),
  })
  return (
    <div ref={view} className="wb-view">
      <div className="wb-toolbar">
        <label className="wb-row wb-when">
          <input type="checkbox" checked={count === items.length} onChange={toggleAll} />
          {t('selectAll')} <kbd aria-hidden>A</kbd>
        </label>
        <small className="wb-grow wb-truncate">
          {total > items.length && t('firstOf', { shown: items.length, count: total })}
        </small>
        <Button variant="primary" disabled={count === 0} busy={decide.isPending} onClick={accept}>
          {t('do.accept')} {count || ''}
        </Button>
        <Button disabled={count === 0 || decide.isPending} onClick={reject}>
          {t('do.reject')} {count || ''}
        </Button>
      </div>
      <Page>
        {items.map(({ id }) => (
          <Entry key={id} id={id} ticked={id in ticked} onToggle={() => toggle(id)} />
        ))}
      </Page>
      {decide.error && (
        <div className="wb-feedback-bar">
          <div className="wb-pending" tabIndex={0}>
            <Failure error={decide.error} />
          </div>
        </div>
      )}
      {reason !== undefined && (
        <FormDialog
          title={t('do.reject')}
          submitLabel={t('do.reject')}
          danger
          action={decide}
          onClose={() => setReason(undefined)}
          onSubmit={() => decide.mutate('reject')}
        >
          <TextField label={t('reason')} required rows={3} value={reason} onChange={setReason} />
        </FormDialog>
      )}
    </div>
  )
}

/** The open proposals to one Home, or to all. None can be answered until its Markdown can be shown. */
export function ProposalBatch({ home }: { home?: { address: string } }): ReactNode {
  const filter = { kind: 'proposal' as const, limit: SHOWN, ...(home && { scope: `home:${home.address}` }) }
  const query = useQuery({
    queryKey: ['decisions', 'batch', filter],
    queryFn: () => json(api.decisions.$get({ query: filter })),
  })
  const batch = (page: PageOf<DecisionSummary>): ReactNode =>
    page.total > 0 ? (
      <Batch {...page} />
    ) : (
      <Empty icon="inbox" title={t('noProposals')} text={t('noProposalsText')} />
    )
  return <Loaded query={useMarkdownLexer()}>{() => <Loaded query={query}>{batch}</Loaded>}</Loaded>
}
