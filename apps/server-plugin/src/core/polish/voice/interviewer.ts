import { messageOf } from '@workbench/shared/errors'
import { z } from 'zod'
import { findSecrets } from '../../learning/secrets.ts'
import { parseJsonFile } from '../../store/json-file.ts'
import { fenced } from '../../store/text.ts'
import type { Polish, Runtime } from '../context.ts'
import { LiveRefusal } from '../live/refusal.ts'
import type { Session } from '../records.ts'
import { ACTIONS, LISTENING_RULES } from './actions.ts'
import { postToService } from './services.ts'

const MINUTE_MS = 60_000
const MINTS_A_MINUTE = 5
/** A secret opens any number of calls until it expires, and the page uses it at once. */
const SECRET_SECONDS = 60

const MANNER = `You are their interviewer. Say little: greet them in one sentence, confirm a unit in a few words, and ask only when you cannot tell which element or which change they mean. Messages tagged [PAGE] name what they pointed at; "this" is the latest, within 8 seconds. When one is tagged [ENDPOINT QUESTION], ask it aloud and pass the reply to relay_answer. [RECONNECT] lists the board after a reload: do not greet again.`

const TOOLS = {
  ...ACTIONS,
  look_at_screen: z.object({ reason: z.string().optional() }).describe('Shows you the page as it is now.'),
}

function routeOf({ config }: Polish, path: string): string {
  return `${config.polish.interviewer.baseUrl.replace(/\/$/, '')}/realtime/${path}`
}

function secretRequest({ config }: Polish, { brief }: Session): object {
  const { model, transcriptionModel, voice } = config.polish.interviewer
  const tools = Object.entries(TOOLS).map(([name, schema]) => {
    const { $schema: _dialect, description, ...parameters } = z.toJSONSchema(schema)
    return { type: 'function', name, description, parameters }
  })
  return {
    expires_after: { anchor: 'created_at', seconds: SECRET_SECONDS },
    session: {
      type: 'realtime',
      model,
      instructions: `${LISTENING_RULES}\n${MANNER}\nAbout the app:\n${fenced(brief)}`,
      tools,
      tool_choice: 'auto',
      audio: {
        input: {
          transcription: { model: transcriptionModel },
          turn_detection: { type: 'semantic_vad', create_response: true, interrupt_response: true },
        },
        output: { voice },
      },
    },
  }
}

function failed(error: unknown): LiveRefusal {
  return error instanceof LiveRefusal
    ? error
    : new LiveRefusal(502, 'openai_error', { message: messageOf(error) })
}

/** A short-lived secret for one call. The key itself stays in this process. */
export async function mintSecret(
  polish: Polish,
  session: Session,
  runtime: Runtime,
): Promise<{ client_secret: string; expires_at: number; model: string }> {
  const key = process.env.OPENAI_API_KEY
  if (!key) throw new LiveRefusal(503, 'no_key')
  const now = polish.host.now().getTime()
  runtime.mints = runtime.mints.filter((at) => at > now - MINUTE_MS)
  if (runtime.minting || runtime.mints.length >= MINTS_A_MINUTE) {
    const seconds = runtime.minting ? 1 : Math.ceil((runtime.mints[0]! + MINUTE_MS - now) / 1000)
    throw new LiveRefusal(429, 'rate_limited', { retry_after: seconds })
  }
  runtime.mints.push(now)
  runtime.minting = true
  try {
    if (findSecrets(session.brief).length > 0) throw new LiveRefusal(503, 'brief_contains_secret')
    const body = new Blob([JSON.stringify(secretRequest(polish, session))], { type: 'application/json' })
    const answer = await postToService(routeOf(polish, 'client_secrets'), key, body, runtime.stopping.signal)
    const { value, expires_at } = parseJsonFile(
      answer,
      z.object({ value: z.string(), expires_at: z.number() }),
    )
    return { client_secret: value, expires_at, model: polish.config.polish.interviewer.model }
  } catch (error) {
    throw failed(error)
  } finally {
    runtime.minting = false
  }
}

/** Passes a page's WebRTC offer on and returns the answer. An app's CSP would stop the page from posting it. */
export function placeCall(polish: Polish, secret: string, offer: string): Promise<string> {
  const body = new Blob([offer], { type: 'application/sdp' })
  return postToService(routeOf(polish, 'calls'), secret, body, polish.closing.signal).catch(
    (error: unknown) => Promise.reject(failed(error)),
  )
}
