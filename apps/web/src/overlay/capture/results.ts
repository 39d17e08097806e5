import type { UnitSummary } from '@workbench/shared/polish'
import { send } from '../channel/outbox.ts'
import { pause, state, update } from '../store.ts'
import { takePicture } from './pictures.ts'
import { recentProblems } from './telemetry.ts'

/** The pauses between looks at the page after an edit. A slow build can take this long to show. */
const LOOKS_MS = [800, 1200, 3000, 5000]
const ERROR_SCREENS = { 'vite-error-overlay': '.window', 'nextjs-portal': '[data-nextjs-dialog]' }

let wasBroken = false
let latestApplied = ''

/** What shows that the app has crashed or does not build. */
function breakage(): string | undefined {
  for (const [tag, part] of Object.entries(ERROR_SCREENS)) {
    const screen = document.querySelector(tag)?.shadowRoot?.querySelector<HTMLElement>(part)
    if (screen) return screen.innerText.slice(0, 1500)
  }
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const { body } = document
  const drawn = [...body.querySelectorAll('*')].some(
    (each) =>
      (each.shadowRoot || each.matches('img, svg, canvas, video, iframe, input')) && each.clientHeight > 0,
  )
  const failed = Number(load?.responseStatus) >= 500 || document.documentElement.id === '__next_error__'
  if (!failed && (drawn || body.innerText.trim())) return undefined
  const errors = recentProblems().map(({ message, url }) => message ?? `${url} failed`)
  return [failed ? body.innerText.slice(0, 1000) : 'The page is blank.', ...errors.slice(-3)].join('\n')
}

function moveOn(): void {
  latestApplied = ''
}

function done(id: string): void {
  update({ awaited: state.awaited.filter((each) => each !== id) })
}

function blame(id: string, message: string): void {
  const again = state.blamed.includes(id)
  // Hot reload cannot always revive a crashed app, so a fix is judged on a fresh page.
  if (again && !state.reloaded) {
    update({ reloaded: true })
    return location.reload()
  }
  done(id)
  if (wasBroken || (!again && state.blamed.length > 0)) return
  update({ blamed: [id], reloaded: false })
  send('stream_state', { state: 'streaming', broken: { unit_ids: [id], message } })
}

/** Looks at the page after an edit: takes its picture when it has changed, and reports it if it stays broken. */
async function lookAfter(id: string): Promise<void> {
  let [changed, broken] = [true, false]
  // Drawing a picture sets the srcdoc of a hidden frame. Counted as a change, each picture would call for the next.
  const observer = new MutationObserver((records) => {
    changed ||= records.some(({ attributeName }) => attributeName !== 'srcdoc')
  })
  for (const ms of LOOKS_MS) {
    await pause(ms)
    if (state.units.find((unit) => unit.id === id)?.status !== 'applied') return observer.disconnect()
    const message = breakage()
    if (message && broken) {
      observer.disconnect()
      return blame(id, message)
    }
    broken = message !== undefined
    if (broken) continue
    update({ blamed: [], reloaded: false })
    // Neither a later unit's edit nor what the person does next belongs in this one's picture.
    const isLatest = latestApplied === id || ms === LOOKS_MS[0]
    if (changed && isLatest && state.choices?.profile !== 'anchors_transcript_only') takePicture([], [id])
    changed = false
    observer.observe(document.body, { subtree: true, characterData: true, attributes: true })
    observer.observe(document.head, { subtree: true, childList: true })
  }
  observer.disconnect()
  done(id)
}

async function reloadIfBroken(): Promise<void> {
  update({ blamed: [] })
  await pause(LOOKS_MS[1]!)
  if (breakage()) location.reload()
}

/** Follows a unit to its result on the page. */
export function followUnit({ id, status, undoable }: UnitSummary, before: UnitSummary | undefined): void {
  if (status === before?.status) return
  if (status === 'triaging' || status === 'working') {
    // A page that is broken already is what the person may be asking to have mended.
    if (status === 'triaging' && before && state.blamed.length === 0) wasBroken = breakage() !== undefined
    if (!state.awaited.includes(id)) update({ awaited: [...state.awaited, id] })
  } else if (status === 'applied' && undoable && state.awaited.includes(id)) {
    latestApplied = id
    for (const type of ['pointerdown', 'keydown', 'wheel'])
      addEventListener(type, moveOn, { capture: true, once: true })
    void lookAfter(id)
  } else if (status === 'blocked' || status === 'withdrawn') {
    moveOn()
    done(id)
    if (state.blamed.includes(id)) void reloadIfBroken()
  }
}
