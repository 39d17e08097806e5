import { json, text } from 'node:stream/consumers'
import type { Browser } from '@playwright/test'
import { localServer } from './local-server.ts'

const SECRET = 'ek_stand_in'

// oxlint-disable-next-line typescript/no-explicit-any -- the service's events are open JSON
export type RealtimeEvent = Record<string, any>

/**
 * A stand-in for OpenAI's Realtime service, written from its documents: the two routes, and a real WebRTC peer in a
 * page of its own. The test plays the model.
 */
export async function realtimeStandIn(browser: Browser, key: string) {
  const received: RealtimeEvent[] = []
  const sessions: RealtimeEvent[] = []
  const peer = await browser.newPage()
  await peer.exposeFunction('hear', (data: string) => received.push(JSON.parse(data)))
  const server = await localServer(async (request, response) => {
    const { url, headers } = request
    if (url === '/v1/realtime/client_secrets' && headers.authorization === `Bearer ${key}`) {
      const { session, expires_after: expiry } = (await json(request)) as RealtimeEvent
      sessions.push(session)
      return response.end(
        JSON.stringify({ value: SECRET, expires_at: Date.now() / 1000 + expiry.seconds, session }),
      )
    }
    if (url !== '/v1/realtime/calls') return response.end()
    if (headers.authorization !== `Bearer ${SECRET}` || headers['content-type'] !== 'application/sdp')
      return response.writeHead(401).end()
    const answer = await peer.evaluate(
      async (sdp) => {
        const connection = new RTCPeerConnection()
        connection.ondatachannel = ({ channel }) => {
          if (channel.label !== 'oai-events') return
          channel.onmessage = ({ data }) => Reflect.get(window, 'hear')(data)
          Object.assign(window, { channel, connection })
        }
        await connection.setRemoteDescription({ type: 'offer', sdp })
        // With the microphone's permission, a browser offers its addresses and not names that need mDNS.
        connection.addTrack((await navigator.mediaDevices.getUserMedia({ audio: true })).getTracks()[0]!)
        const gathered = new Promise(
          (resolve) => (connection.onicecandidate = ({ candidate }) => candidate || resolve(0)),
        )
        await connection.setLocalDescription()
        await gathered
        return connection.localDescription!.sdp
      },
      await text(request),
    )
    response.writeHead(201, { 'content-type': 'application/sdp' }).end(answer)
  })
  await peer.goto(server.url)

  const emit = (...events: RealtimeEvent[]) =>
    peer.evaluate(
      (all) => all.forEach((event) => Reflect.get(window, 'channel').send(JSON.stringify(event))),
      events,
    )
  return {
    baseUrl: `${server.url}/v1`,
    sessions,
    received,
    emit,
    /** One response in which the model calls a tool. A string is sent as the arguments unparsed. */
    call: (name: string, args: object | string) =>
      emit(
        { type: 'response.created' },
        {
          type: 'response.function_call_arguments.done',
          name,
          call_id: name,
          arguments: typeof args === 'string' ? args : JSON.stringify(args),
        },
        { type: 'response.done' },
      ),
    audioBytes: () =>
      peer.evaluate(async () => {
        const stats: RTCStatsReport = await Reflect.get(window, 'connection').getStats()
        return [...stats.values()].find(({ type }) => type === 'inbound-rtp')?.bytesReceived ?? 0
      }),
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  }
}
