import { WorkbenchError } from '@workbench/shared/errors'
import { z } from 'zod'
import { parseJsonFile } from '../../store/json-file.ts'
import type { Polish } from '../context.ts'
import { postToService, TIMEOUT_MS } from './services.ts'

/** Two minutes of 16 kHz mono sound, which is also the most that DSH's service takes. */
export const MAX_WAV_BYTES = 44 + 120 * 16_000 * 2

/** Whisper writes sounds that are not speech in brackets, as in `[BLANK_AUDIO]`. */
const NOT_SPEECH = /^\s*(\[[^\]]*\]|\([^)]*\))\s*$/

async function throughUrl(
  { config }: Polish,
  wav: Uint8Array<ArrayBuffer>,
  signal: AbortSignal,
): Promise<string> {
  const { transcription, language } = config.polish
  if (!transcription)
    throw new WorkbenchError('unavailable', 'No transcription URL is set in polish.transcription.')
  const form = new FormData()
  form.set('file', new Blob([wav], { type: 'audio/wav' }), 'speech.wav')
  form.set('model', transcription.model)
  form.set('response_format', 'json')
  if (language) form.set('language', language.split('-')[0]!)
  // People give the API's base as often as the route itself.
  const url = transcription.url.replace(/\/v1\/?$/, '/v1/audio/transcriptions')
  const answer = await postToService(url, process.env[transcription.apiKeyEnv ?? ''], form, signal)
  try {
    return parseJsonFile(answer, z.object({ text: z.string() })).text
  } catch {
    throw new WorkbenchError(
      'unavailable',
      `${url} did not answer with JSON that has a text. Is it the right URL?`,
    )
  }
}

/** The words in one utterance, from the service that the person chose at consent. */
export async function transcribe(
  polish: Polish,
  service: 'dsh' | 'url',
  wav: Uint8Array<ArrayBuffer>,
  signal: AbortSignal,
): Promise<string> {
  if (Buffer.from(wav.subarray(8, 12)).toString() !== 'WAVE')
    throw new WorkbenchError('invalid', 'The sound must be a WAV file.')
  const { speech } = polish
  if (service === 'dsh' && !speech)
    throw new WorkbenchError('unavailable', "DSH's speech service is not mounted.")
  const text = await (service === 'dsh'
    ? speech!.transcribe(wav, AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]))
    : throughUrl(polish, wav, signal))
  return NOT_SPEECH.test(text) ? '' : text.trim()
}
