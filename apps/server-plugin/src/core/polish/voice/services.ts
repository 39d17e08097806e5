import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import type { VoiceServices } from '@workbench/shared/polish'
import { clip } from '../../store/text.ts'
import type { Polish } from '../context.ts'

export const TIMEOUT_MS = 60_000

export function voiceServices({ speech, config }: Polish): VoiceServices {
  const { transcription, interviewer } = config.polish
  return {
    dsh: speech ? { local: speech.isLocal() } : null,
    url: transcription ? { host: new URL(transcription.url).host } : null,
    interviewer: process.env.OPENAI_API_KEY
      ? { host: new URL(interviewer.baseUrl).host, model: interviewer.model }
      : null,
  }
}

/** Posts to a speech service and returns its answer. A failure never repeats the key, which some services echo. */
export async function postToService(
  url: string,
  key: string | undefined,
  body: FormData | Blob,
  signal: AbortSignal,
): Promise<string> {
  const { host } = new URL(url)
  const response = await fetch(url, {
    method: 'POST',
    headers: key ? { authorization: `Bearer ${key}` } : {},
    body,
    signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
  }).catch((error: Error) => {
    const cause = messageOf(error.cause ?? error)
    throw new WorkbenchError(
      'unavailable',
      `${host} does not answer: ${key ? cause.replaceAll(key, '…') : cause}`,
    )
  })
  const text = await response.text()
  if (response.ok) return text
  const cause =
    response.status === 401 ? 'It does not accept the key.' : key ? text.replaceAll(key, '…') : text
  throw new WorkbenchError('unavailable', `${host} answered ${response.status}. ${clip(cause, 300)}`)
}
