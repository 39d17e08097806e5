import type { Page } from '@playwright/test'
import { hrefOf } from '../../../apps/web/src/lib/route.ts'
import { PANEL } from '../../harness/browser.ts'
import { type View, viewsOf } from '../../harness/filled-home/index.ts'
import type { GrownHome } from '../../harness/grown-home/index.ts'
import { openPanel } from '../../harness/panel.ts'
import type { Stage } from './stage.ts'
import type { Sample } from './stopwatch.ts'
import type { Case, Tour } from './tour.ts'

const QUIET_MS = 80

/** The views whose own record, or whose repository, grows with the home. */
function grownViews({ repo, completeRunId, openRunId, polishId, researchId }: GrownHome): View[] {
  return [
    { name: 'runs, the grown repository', path: ['runs', repo.path] },
    { name: 'run, complete in the grown repository', path: ['runs', repo.path, completeRunId] },
    { name: 'run, in progress in the grown repository', path: ['runs', repo.path, openRunId] },
    { name: 'polish-ended, the long one', path: ['polish', polishId] },
    { name: 'research-run, the long one', path: ['research', researchId] },
  ]
}

/** Runs in the page. A view has settled at its last change or response before a quiet spell with no request open. */
async function follow({
  hash,
  panel,
  quietMs,
}: {
  hash: string
  panel: string
  quietMs: number
}): Promise<Sample> {
  const start = performance.now()
  let [last, open, bytes] = [start, 0, 0]
  let failure: string | undefined
  const touch = (): void => void (last = performance.now())
  const plainFetch = fetch
  window.fetch = async (...args) => {
    open++
    try {
      const response = await plainFetch(...args)
      if (!response.ok) failure = `${response.url} answered ${response.status}.`
      bytes += (await response.clone().blob()).size
      return response
    } finally {
      open--
      touch()
    }
  }
  const observer = new MutationObserver(touch)
  observer.observe(document.querySelector(panel)!, { childList: true, subtree: true })
  location.hash = hash
  while (performance.now() - start < 30_000 && (open > 0 || performance.now() - last < quietMs))
    await new Promise(requestAnimationFrame)
  observer.disconnect()
  window.fetch = plainFetch
  if (open > 0 || failure) throw new Error(failure ?? 'It has not settled.')
  return { ms: last - start, bytes }
}

/** Loads the page afresh, so that no view is drawn from an earlier round's queries. */
async function freshPanel({ dsh, page }: Stage): Promise<Page> {
  await page.goto('about:blank')
  const panel = await openPanel(page, dsh, 'settings')
  await panel.getByRole('switch').first().waitFor()
  return page
}

export const views: Tour = {
  rounds: 3,
  cases(stage) {
    let page: Page | undefined
    const timed = ({ name, path }: View): [string, Case] => [
      `view ${name}`,
      async (time) => {
        page ??= await freshPanel(stage)
        const visit = (to: string[]): Promise<Sample> =>
          page!.evaluate(follow, { hash: hrefOf(to), panel: PANEL, quietMs: QUIET_MS })
        time.sample = await visit(path)
        // A list may have shown this record already, as its first.
        if (time.sample.ms === 0) time.sample = await visit(['settings']).then(() => visit(path))
      },
    ]
    return Object.fromEntries([...viewsOf(stage.filled), ...grownViews(stage.grown)].map(timed))
  },
}
