import type { VoiceAction } from '@workbench/shared/polish'
import { drawPage } from '../capture/pictures.ts'
import { request } from '../channel/request.ts'
import { describe, type Mark } from '../marks.ts'
import { t } from '../messages.ts'
import { currentRoute, newId, now, state, update } from '../store.ts'
import { closeMicrophone, type Ear, openMicrophone } from './ear.ts'
import { pointedAt } from './pointing.ts'
import { act, awaitSilence, setSpeaking, transcript } from './utterances.ts'

const MAX_KNOWN_MARKS = 50
/** The field without which each tool's call means nothing. */
const NEEDED: Record<string, string> = {
  record_unit: 'statement',
  update_unit: 'unit_id',
  withdraw_unit: 'unit_id',
  relay_answer: 'answer_text',
}

/** Talks with OpenAI's Realtime service over an open data channel. */
function converse(channel: RTCDataChannel): Required<Pick<Ear, 'tell' | 'show'>> {
  const emit = (event: object): void => channel.send(JSON.stringify(event))
  const spans = new Map<string, [number, number]>()
  const waiting: object[] = []
  let known: Mark[] = []
  let [responding, wantsResponse, start] = [false, false, 0]

  /** The service refuses a second response while one is active, and one must not cut the person short. */
  const flush = (): void => {
    if (responding || channel.readyState !== 'open') return
    for (const item of waiting.splice(0)) emit({ type: 'conversation.item.create', item })
    if (!wantsResponse || state.mic === 'speaking') return
    ;[responding, wantsResponse] = [true, false]
    emit({ type: 'response.create' })
  }
  const add = (item: object, speak: boolean): void => {
    waiting.push(item)
    wantsResponse ||= speak
    flush()
  }
  const tell = (text: string, speak: boolean): void =>
    add({ type: 'message', role: 'system', content: [{ type: 'input_text', text }] }, speak)
  const show = (mark: Mark): void => {
    if (known.at(-1)?.id === mark.id) return
    known = [...known.filter(({ id }) => id !== mark.id).slice(-MAX_KNOWN_MARKS), mark]
    tell(`[PAGE] ${mark.id}: ${JSON.stringify(describe(mark))}`, false)
  }

  async function look(): Promise<object> {
    if (state.choices?.profile === 'anchors_transcript_only') return { ok: false, reason: 'frames_disabled' }
    const image = await drawPage(state.marks).catch(() => undefined)
    if (!image) return { ok: false, reason: 'no_frame' }
    const item = { type: 'message', role: 'user', content: [{ type: 'input_image', image_url: image }] }
    try {
      // Sent at once, since a channel refuses a message that is too long.
      emit({ type: 'conversation.item.create', item })
      return { ok: true, frame_id: newId('f'), route: currentRoute(), age_ms: 0, fresh: true }
    } catch {
      return { ok: false, reason: 'send_failed' }
    }
  }

  async function answerCall(name: string, json: string): Promise<object> {
    if (name === 'look_at_screen') return look()
    if (!NEEDED[name]) return { ok: false, reason: 'unknown_tool' }
    const given = JSON.parse(json)
    if (typeof given[NEEDED[name]] !== 'string' || !given[NEEDED[name]].trim())
      return { ok: false, reason: `${NEEDED[name]} is needed` }
    awaitSilence()
    return act({ ...given, name } as VoiceAction, { text: given.transcript_excerpt ?? '', marks: known })
  }

  channel.onmessage = async ({ data }) => {
    const event = JSON.parse(data)
    switch (event.type) {
      case 'input_audio_buffer.speech_started':
        start = now()
        setSpeaking(true)
        return (await pointedAt(start)).forEach(show)
      case 'input_audio_buffer.speech_stopped':
        spans.set(event.item_id, [start, now()])
        // The service starts a response of its own now, which covers any that we wanted.
        wantsResponse = false
        setSpeaking(false)
        awaitSilence()
        return (await pointedAt(start)).filter((mark) => !known.includes(mark)).forEach(show)
      case 'conversation.item.input_audio_transcription.completed':
        return transcript('riffer', event.transcript, ...(spans.get(event.item_id) ?? []))
      case 'response.output_audio_transcript.done':
        return transcript('interviewer', event.transcript)
      case 'response.created':
      case 'response.done':
        responding = event.type === 'response.created'
        return flush()
      case 'response.function_call_arguments.done': {
        const result = await answerCall(event.name, event.arguments).catch(() => ({
          ok: false,
          reason: 'invalid_arguments',
        }))
        return add(
          { type: 'function_call_output', call_id: event.call_id, output: JSON.stringify(result) },
          true,
        )
      }
      case 'error':
        responding = event.error?.code === 'conversation_already_has_active_response'
        if (!responding) update({ notice: t('notHeard', event.error?.message) })
    }
  }
  channel.onopen = () => {
    const board = state.units.map(({ id, status, statement, question }) => ({
      id,
      status,
      statement,
      question,
    }))
    if (state.greeted) return tell(`[RECONNECT] ${JSON.stringify(board.slice(-20))}`, false)
    update({ greeted: true })
    tell('[PAGE] The session has begun.', true)
  }
  return { tell, show }
}

/** Calls the interviewer. The sound goes straight to the service; the host only sets the call up. */
export async function callInterviewer(onLost: (cause: string) => void): Promise<Ear> {
  const stream = await openMicrophone()
  const peer = new RTCPeerConnection()
  const speaker = Object.assign(new Audio(), { autoplay: true })
  const stop = (): void => {
    peer.close()
    speaker.srcObject = null
    closeMicrophone(stream)
  }
  try {
    peer.ontrack = ({ track }) => (speaker.srcObject = new MediaStream([track]))
    peer.addTrack(stream.getAudioTracks()[0]!, stream)
    const channel = peer.createDataChannel('oai-events')
    const lost = (): void => void (peer.signalingState !== 'closed' && onLost(t('callEnded')))
    channel.onclose = lost
    peer.onconnectionstatechange = () => peer.connectionState === 'failed' && lost()
    const conversation = converse(channel)
    await peer.setLocalDescription()
    const { client_secret } = await (await request('/mint', { session_id: state.streamId })).json()
    const answer = await request('/call', { client_secret, sdp: peer.localDescription!.sdp })
    await peer.setRemoteDescription({ type: 'answer', sdp: await answer.text() })
    return { stop, ...conversation }
  } catch (error) {
    stop()
    throw error
  }
}
