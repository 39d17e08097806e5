/** @jsxImportSource preact */
import { messageOf } from '@workbench/shared/errors'
import { LIVE } from '@workbench/shared/polish'
import { render, type VNode } from 'preact'
import { followUnit } from './capture/results.ts'
import { watchProblems, watchRoute } from './capture/telemetry.ts'
import { flush, send } from './channel/outbox.ts'
import { request } from './channel/request.ts'
import { listen } from './channel/stream.ts'
import { host, mount, root, shieldEvents } from './host.ts'
import { LANGUAGE, t } from './messages.ts'
import { onShortcut } from './shortcuts.ts'
import { forget, type Kept, pause, restore, state, subscribe, update } from './store.ts'
import { checkpoint, showUnit } from './units.ts'
import { ConsentScreen } from './views/consent.tsx'
import { Layers } from './views/layer.tsx'
import { Panel } from './views/panel.tsx'
import { watchPointer } from './voice/pointing.ts'
import { interpretHeard } from './voice/utterances.ts'
import { announce, startListening, stopListening } from './voice/voice.ts'

/** The page that was here before a reload lets go of the session within this time. */
const HANDOVER_MS = 3000
const LONGEST_LOAD_MS = 1500
const FIRST_PAINT_MS = 150

/** Takes the token out of the address before the app's router or the history can see it. */
function takeToken(): string | null {
  const token = new URLSearchParams(location.hash.slice(1)).get(LIVE.tokenKey)
  if (token) history.replaceState(history.state, '', location.pathname + location.search)
  return token
}

/** A duplicated tab has a copy of the session storage, and its envelopes would take the numbers of ours. */
function isOnlyTab(): Promise<boolean> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(true)
    const hold = (): Promise<void> => {
      resolve(true)
      return new Promise((release) => addEventListener('pagehide', () => release()))
    }
    navigator.locks
      .request(state.streamId, { signal: AbortSignal.timeout(HANDOVER_MS) }, hold)
      .catch(() => resolve(false))
  })
}

function begin(): void {
  for (const { type, payload } of state.outbox) if (type === 'unit') showUnit(payload)
  void flush()
  void interpretHeard()
  void listen((unit, before) => {
    followUnit(unit, before)
    announce(unit, before)
  })
  watchPointer()
  watchRoute(() => void checkpoint('page_change'))
  addEventListener('pagehide', () => send('stream_state', { state: 'unloading' }))
  // A page that comes back from the browser's cache knows nothing of what the pages between have sent.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload())
  addEventListener('scroll', () => state.marks.length > 0 && update({}), { capture: true, passive: true })
  if (!state.muted) void startListening()
}

function accept(choices: Kept['choices']): void {
  update({ choices, mode: state.consent!.mode })
  begin()
}

function Overlay({ onClose }: { onClose: () => void }): VNode | null {
  if (state.choices || state.fatal)
    return (
      <>
        <Layers />
        <Panel onClose={onClose} />
      </>
    )
  return state.consent && <ConsentScreen consent={state.consent} onAccept={accept} onDecline={onClose} />
}

function show(): void {
  host.lang = LANGUAGE
  const unmount = mount()
  const close = (): void => {
    forget()
    unmount()
  }
  const draw = (): void => {
    if (state.finishing || state.outcome || state.fatal) stopListening()
    render(<Overlay onClose={close} />, root)
  }
  let due = false
  subscribe(() => {
    if (due) return
    due = true
    queueMicrotask(() => {
      due = false
      draw()
    })
  })
  draw()
}

/** The app draws first. One whose load hangs on a slow request still gets the overlay. */
async function appHasLoaded(): Promise<void> {
  const after = (type: string): Promise<unknown> => new Promise((resolve) => addEventListener(type, resolve))
  if (document.readyState === 'loading') await after('DOMContentLoaded')
  if (document.readyState !== 'complete') await Promise.race([after('load'), pause(LONGEST_LOAD_MS)])
  await pause(FIRST_PAINT_MS)
}

async function open(): Promise<void> {
  await appHasLoaded()
  if (!(await isOnlyTab())) {
    forget()
    update({ fatal: t('otherTab') })
  }
  show()
  if (state.fatal) return
  if (state.choices) return begin()
  try {
    const { consent } = await (await request('/session')).json()
    update(consent ? { consent } : { fatal: t('linkSpent') })
  } catch (error) {
    update({ fatal: state.fatal || t('unreachable', messageOf(error)) })
  }
}

/** Without a token the script does nothing, so the app's frames and anyone else's visit stay as they were. */
function start(): void {
  const loadedOnce = Symbol.for('dsh-workbench-polish')
  if (window !== top || loadedOnce in window) return
  Reflect.set(window, loadedOnce, true)
  // A link that is pasted into an open tab changes only the fragment.
  addEventListener('hashchange', () => location.hash.includes(`${LIVE.tokenKey}=`) && location.reload())
  restore(takeToken())
  if (!state.token) return
  addEventListener('keydown', onShortcut, true)
  shieldEvents()
  watchProblems()
  void open()
}

start()
