import { rmSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { messageOf } from '@workbench/shared/errors'
import { LIVE_PATH, type Polish, type Runtime, setTimer } from './context.ts'
import type { DevServer } from './dev-server.ts'
import type { AppProxy } from './proxy/index.ts'
import { findSession, type Session, updateSession } from './records.ts'

const KEPT_LOG_CHARS = 100_000
const LOG_BURST_MS = 300
/** After a crash of DSH, its last dev server takes a moment to let go of the port. */
const PORT_RELEASE_MS = 1000

async function startApp(polish: Polish, session: Session, runtime: Runtime): Promise<DevServer> {
  const { attachDevServer, startDevServer } = await import('./dev-server.ts')
  const { app, workspace, agentIds } = session
  if ('url' in app) return attachDevServer(app.url)
  // The launch file may have been corrected since the last start.
  const { candidates } = (await import('./launch/index.ts')).detectLaunch(workspace)
  const named = candidates.filter(({ name }) => name === app.candidate.name)
  const candidate = named.length === 1 ? named[0]! : app.candidate
  updateSession(polish.ledger, session.id, { app: { candidate } })
  return startDevServer(polish, {
    workspace,
    mainWorkspace: session.mainWorkspace,
    sessionId: agentIds[0],
    candidate,
    signal: runtime.stopping.signal,
    onLog(text) {
      runtime.log = (runtime.log + text).slice(-KEPT_LOG_CHARS)
      if (!runtime.timers.has('log'))
        setTimer(runtime, 'log', LOG_BURST_MS, () => polish.ledger.announce('polish-log'))
    },
  })
}

async function startFront(polish: Polish, session: Session, target: string): Promise<AppProxy> {
  const { startProxy } = await import('./proxy/index.ts')
  const { port, bind, trustedProxies: trustProxy } = polish.config.polish
  const serve = await polish.serveLive!(session.id)
  const options = {
    target,
    scriptPath: `${LIVE_PATH}/overlay.js`,
    handle: (...exchange: Parameters<typeof serve>) => Boolean(serve(...exchange)),
    remote: session.publicUrl ? { origin: session.publicUrl, bind, trustProxy } : undefined,
  }
  if (port) return startProxy({ ...options, port })
  // Open pages, a tunnel and a script tag all point at the last port.
  return startProxy({ ...options, port: session.port ?? undefined }).catch(() => startProxy(options))
}

function stopWhenIdle(polish: Polish, polishId: string, runtime: Runtime): void {
  const left = idleMsLeft(polish, findSession(polish.ledger, polishId))
  if (left > 0) return setTimer(runtime, 'idle', left, () => stopWhenIdle(polish, polishId, runtime))
  runtime.stopping.abort()
}

export function idleMsLeft({ config, host }: Polish, { activeAt }: Session): number {
  return Date.parse(activeAt) + config.polish.idleMinutes * 60_000 - host.now().getTime()
}

async function run(
  polish: Polish,
  session: Session,
  runtime: Runtime,
  afterRestart: boolean,
  onReady: () => void,
): Promise<void> {
  const { ledger } = polish
  const { signal } = runtime.stopping
  const stopped = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()))
  let server: DevServer | undefined
  let failure: string | null = null
  try {
    if (afterRestart) await delay(PORT_RELEASE_MS)
    server = await startApp(polish, session, runtime)
    runtime.appUrl = server.url
    runtime.proxy = await startFront(polish, session, server.url)
    runtime.state = 'running'
    updateSession(ledger, session.id, { port: runtime.proxy.port })
    stopWhenIdle(polish, session.id, runtime)
    onReady()
    const exitCode = await Promise.race([server.exited, stopped])
    if (!signal.aborted)
      failure = `The dev server ended with exit code ${exitCode}. Its output is in the server log.`
  } catch (error) {
    if (!signal.aborted) failure = messageOf(error)
  }
  runtime.stopping.abort()
  for (const timer of runtime.timers.values()) clearTimeout(timer)
  await Promise.allSettled([runtime.proxy?.close(), server?.stop()])
  if (runtime.pictures) rmSync(runtime.pictures, { recursive: true, force: true })
  polish.runtimes.delete(session.id)
  updateSession(ledger, session.id, {
    failure,
    log: ledger.blobs.put(runtime.log),
    ...(failure && { wanted: false }),
  })
}

/** Starts a session's dev server and proxy, unless they run. A failure is recorded on the session. */
export function startRuntime(polish: Polish, session: Session, afterRestart = false): Runtime {
  const running = polish.runtimes.get(session.id)
  if (running) return running
  const ready = Promise.withResolvers<void>()
  const runtime: Runtime = {
    state: 'starting',
    appUrl: null,
    log: '',
    pages: 0,
    streams: new Set(),
    streamsOpened: 0,
    timers: new Map(),
    stopping: new AbortController(),
    ready: ready.promise,
    stopped: Promise.resolve(),
    mints: [],
    minting: false,
  }
  polish.runtimes.set(session.id, runtime)
  runtime.stopped = run(polish, session, runtime, afterRestart, ready.resolve)
    .catch((error: unknown) => console.error(`Polish could not record its server's end: ${messageOf(error)}`))
    .finally(ready.resolve)
  return runtime
}

/** Stops the proxy, and the dev server if we started it. */
export async function stopRuntime({ runtimes }: Polish, polishId: string): Promise<void> {
  const runtime = runtimes.get(polishId)
  runtime?.stopping.abort()
  await runtime?.stopped
}
