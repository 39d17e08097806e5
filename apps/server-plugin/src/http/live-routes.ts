import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { ERROR_STATUS, messageOf } from '@workbench/shared/errors'
import { LIVE } from '@workbench/shared/polish'
import { callInput, transcribeQuery, utteranceInput } from '@workbench/shared/polish-inputs'
import { type Context, Hono, type MiddlewareHandler } from 'hono'
import { cors } from 'hono/cors'
import { LIVE_PATH, type LiveListener, type Polish, type Runtime } from '../core/polish/context.ts'
import { keepEvidence } from '../core/polish/evidence.ts'
import { tooLarge } from '../core/polish/live/envelopes.ts'
import { ingest, spend } from '../core/polish/live/ingest.ts'
import { admitPage, type LivePage } from '../core/polish/live/pages.ts'
import { LiveRefusal } from '../core/polish/live/refusal.ts'
import { findSession, logDirOf, type Session } from '../core/polish/records.ts'
import { finish } from '../core/polish/sessions.ts'
import { consentOf } from '../core/polish/views.ts'
import { interpret } from '../core/polish/voice/interpret.ts'
import { mintSecret, placeCall } from '../core/polish/voice/interviewer.ts'
import { MAX_WAV_BYTES, transcribe } from '../core/polish/voice/transcribe.ts'
import { sha256 } from '../core/store/text.ts'
import { valid } from './env.ts'
import { codeOf } from './error-code.ts'
import { bodyWithin, tokenOf } from './gate.ts'
import { streamBoard } from './live-stream.ts'

interface LiveEnv {
  Bindings: HttpBindings
  Variables: { page: LivePage; session: Session }
}

const SCRIPTS = { '/overlay.js': 'overlay.js', '/screenshot.js': 'assets/screenshot.js' }
/** Each utterance may cost a paid call, and nobody says this many in a minute. */
const MAX_VOICE_CALLS_A_MINUTE = 120

const limit = (maxSize: number = LIVE.maxBytes): MiddlewareHandler => bodyWithin(maxSize, tooLarge)

function answerError(error: unknown): Response {
  if (error instanceof LiveRefusal) return Response.json(error.body, { status: error.status })
  const code = codeOf(error)
  const reason = code === 'internal' ? 'storage_failed' : code
  return Response.json({ reason, message: messageOf(error) }, { status: ERROR_STATUS[code] })
}

function scriptRoutes(distDir: string) {
  const app = new Hono()
  for (const [route, file] of Object.entries(SCRIPTS)) {
    let script: { text: string; etag: string } | undefined
    app.get(route, async (c) => {
      script ??= await readFile(join(distDir, file), 'utf8').then((text) => ({
        text,
        etag: `"${sha256(text)}"`,
      }))
      const { text, etag } = script!
      const headers = {
        'content-type': 'text/javascript; charset=utf-8',
        'cache-control': 'private, max-age=300',
        etag,
      }
      return c.req.header('if-none-match') === etag ? c.body(null, 304, headers) : c.body(text, 200, headers)
    })
  }
  return app
}

/** The routes of `live/1` for one session. They reach nothing else of the workbench. */
export function liveRoutes(polish: Polish, polishId: string, runtime: Runtime, distDir: string) {
  const { ledger, host } = polish
  const { ownOrigin, publicUrl } = findSession(ledger, polishId)
  const ownsPage = (origin: string): boolean => ownOrigin && origin === new URL(runtime.appUrl!).origin
  const servedAt = (c: Context<LiveEnv>): string | undefined => runtime.proxy?.originOf(c.env.incoming)
  let calls = { minute: 0, count: 0 }

  const admit: MiddlewareHandler<LiveEnv> = (c, next) => {
    const origin = c.req.header('origin')
    if (origin !== undefined && origin !== servedAt(c) && !ownsPage(origin))
      throw new LiveRefusal(403, 'wrong_origin')
    c.set(
      'page',
      admitPage(ledger, polishId, tokenOf(c.req.header('authorization')), c.req.header(LIVE.sessionHeader)),
    )
    c.set('session', findSession(ledger, polishId))
    c.header('cache-control', 'no-store')
    return next()
  }
  const voice: MiddlewareHandler<LiveEnv> = (c, next) => {
    if (c.var.session.phase === 'ended') throw new LiveRefusal(410, 'session_ended')
    if (!runtime.proxy?.isSecure(c.env.incoming)) throw new LiveRefusal(403, 'tls_required')
    const minute = Math.floor(host.now().getTime() / 60_000)
    calls = { minute, count: calls.minute === minute ? calls.count + 1 : 1 }
    if (calls.count > MAX_VOICE_CALLS_A_MINUTE)
      throw new LiveRefusal(429, 'rate_limited', { retry_after: 60 })
    return next()
  }

  return new Hono<LiveEnv>()
    .basePath(LIVE_PATH)
    .use(cors({ origin: (origin) => (ownsPage(origin) ? origin : null), maxAge: 600 }))
    .route('/', scriptRoutes(distDir))
    .use(admit)
    .get('/session', ({ var: { session, page }, json }) =>
      json({
        status: session.phase === 'ended' ? 'ended' : 'live',
        session_id: page.stream_id,
        accepts_new_session: false,
        consent: session.phase === 'open' ? consentOf(polish, session) : null,
      }),
    )
    .get('/stream', (c) => {
      const tunnelled = Boolean(publicUrl) && servedAt(c)?.startsWith('https:') === true
      return streamBoard(c, polish, runtime, c.var.page, tunnelled)
    })
    .post('/events', limit(LIVE.frameMaxBytes), async (c) =>
      c.json({ acked_seq: await ingest(polish, c.var.page, await c.req.text()) }),
    )
    .post('/session/end', limit(), async (c) => {
      await finish(polish, polishId, false)
      // The log is written as the session goes, so no archive is needed at its end.
      return c.json({ status: 'session-ended', log_dir: logDirOf(ledger, polishId), archive_bytes: 0 })
    })
    .post('/mint', voice, limit(), async (c) => c.json(await mintSecret(polish, c.var.session, runtime)))
    .post('/call', voice, limit(), valid('json', callInput), async (c) => {
      const { client_secret: secret, sdp } = c.req.valid('json')
      return c.text(await placeCall(polish, secret, sdp))
    })
    .post('/transcribe', voice, limit(MAX_WAV_BYTES), valid('query', transcribeQuery), async (c) => {
      const { service, clip } = c.req.valid('query')
      const wav = new Uint8Array(await c.req.arrayBuffer())
      const text = await transcribe(polish, service, wav, runtime.stopping.signal)
      if (clip && text) {
        spend(polish, polishId, wav.length, true)
        keepEvidence(ledger, polishId, 'clip', clip, ledger.blobs.put(wav))
      }
      return c.json({ text })
    })
    .post('/interpret', voice, limit(), valid('json', utteranceInput), async (c) =>
      c.json(await interpret(polish, polishId, c.req.valid('json'))),
    )
    .onError(answerError)
}

export function liveListener(polish: Polish, polishId: string, distDir: string): LiveListener {
  const { fetch } = liveRoutes(polish, polishId, polish.runtimes.get(polishId)!, distDir)
  return getRequestListener(fetch, { overrideGlobalObjects: false })
}
