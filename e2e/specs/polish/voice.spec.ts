import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { missingSpeechTools } from '../../../scripts/lib/speech-tools.ts'
import { CONTEXT_OPTIONS } from '../../harness/browser.ts'
import { expect, Repo, scratchDir, test } from '../../harness/index.ts'
import { applied, BUILD_WAIT, Polishing } from '../../harness/polish.ts'
import { realtimeStandIn } from '../../harness/realtime.ts'
import { sampleApp } from '../../harness/sample-app.ts'
import { browserSaying, recogniser } from '../../harness/speech.ts'

/** Mounts a speech service with the interface that later releases of DSH document, and checks its WAV header. */
function speechPlugin(url: string): Record<string, unknown> {
  const file = join(scratchDir('speech-plugin'), 'plugin.mjs')
  writeFileSync(
    file,
    `export const apply = (ctx) => void ctx.provide('speechToText', {
      snapshot: () => ({ providers: [{ location: 'host-local' }] }),
      resolve: (request) => request,
      async transcribe({ audio }) {
        if (Buffer.from(audio).readUInt32LE(24) !== 16000) throw new Error('Not 16 kHz')
        const body = new FormData()
        body.set('file', new Blob([audio]))
        return (await fetch('${url}/v1/audio/transcriptions', { method: 'POST', body })).json()
      },
    })`,
  )
  return { insert: [{ id: 'speech', name: file }] }
}

test.describe('with a microphone', () => {
  test.skip(missingSpeechTools(), 'Install espeak-ng, pocketsphinx and pocketsphinx-en-us.')

  test('speech goes through a real recogniser and becomes a unit, an edit and a hot reload', async ({
    startDsh,
  }) => {
    test.slow()
    await using server = await recogniser()
    await using browser = await browserSaying('make this button bigger')
    const config = { polish: { transcription: { url: `${server.url}/v1` } } }
    const dsh = await startDsh({ config, patch: [speechPlugin(server.url)] })
    const page = await (await browser.newContext(CONTEXT_OPTIONS)).newPage()
    const polish = await Polishing.open(dsh, sampleApp('vite-react'), page)
    const buy = page.getByRole('button', { name: 'Buy now' })
    await expect(buy).toBeVisible(BUILD_WAIT)
    await expect(polish.overlay).toContainText(`What you say goes to ${new URL(server.url).host}`)
    await page.evaluate(() => Object.assign(window, { sameDocument: true }))
    await polish.accept(/Transcription server/)
    await buy.hover()

    const heard = await dsh.model.nextOneOff()
    expect(heard.text).toContain('said: make this button bigger')
    const [, anchor] = /pointed at (anchor_\d+): <button> "Buy now"/.exec(heard.text)!
    heard.reply(
      JSON.stringify([
        { name: 'record_unit', statement: 'Make the Buy now button bigger', anchors: [anchor] },
      ]),
    )
    const agent = await dsh.nextSession()
    expect((await agent.next()).text).toMatch(/\(silence\).*source src\/components\/Hero\.jsx:8/s)
    await agent.call('polish_report', applied(1, 'src/components/Hero.jsx', 'fontSize: 14', 'fontSize: 24'))
    await expect(buy).toHaveCSS('font-size', '24px')
    expect(await page.evaluate(() => 'sameDocument' in window)).toBe(true)
    await polish.checkView('polish-voice')
    await page.close()

    await test.step("DSH's own service, with a model that answers nonsense", async () => {
      const second = new Polishing(dsh, polish.id, await browser.newPage(CONTEXT_OPTIONS))
      dsh.model.answerOneOffs(() => 'Certainly!')
      await second.page.goto(await second.link())
      await second.overlay.getByRole('combobox').selectOption('full')
      await second.accept(/DSH's speech service/)
      await expect(second.unit(2)).toContainText('make this button bigger', BUILD_WAIT)
      expect([(await second.unitDetail(1)).clip, (await second.unitDetail(2)).clip]).toEqual([
        null,
        expect.any(String),
      ])
    })
  })

  test('the interviewer records a unit, asks a question aloud and relays the answer', async ({
    startDsh,
  }) => {
    const KEY = 'stand-in-key'
    await using browser = await browserSaying('make this heading red')
    await using service = await realtimeStandIn(browser, KEY)
    const interviewer = { baseUrl: service.baseUrl, model: 'any-realtime' }
    const dsh = await startDsh({ config: { polish: { interviewer } }, env: { OPENAI_API_KEY: KEY } })
    const page = await browser.newPage(CONTEXT_OPTIONS)
    const minted = page.waitForResponse('**/mint')
    const polish = await Polishing.open(dsh, new Repo('widgets'), page, { server: 'Strict' })
    await polish.overlay.getByRole('radio', { name: /Interviewer/ }).check()
    await expect(polish.overlay).toContainText('Project: widgets')
    await polish.accept()
    expect(await (await minted).text()).not.toContain(KEY)
    const told = () => JSON.stringify(service.received)
    await expect.poll(told).toContain('response.create')
    expect(service.sessions).toMatchObject([
      { model: 'any-realtime', instructions: expect.stringContaining('Project: widgets') },
    ])
    expect(service.sessions[0]!.tools).toHaveLength(5)
    await expect.poll(service.audioBytes).toBeGreaterThan(0)

    await service.emit({ type: 'response.created' }, { type: 'response.done' })
    await page.getByRole('heading', { level: 1 }).hover()
    await service.emit(
      ...['started', 'stopped'].map((edge) => ({ type: `input_audio_buffer.speech_${edge}`, item_id: 'a' })),
    )
    await expect.poll(told).toMatch(/\[PAGE\] anchor_0001: .*Account settings/)
    await service.call('record_unit', '{"statement": ')
    await expect.poll(told).toContain('invalid_arguments')
    await service.call('record_unit', { statement: 'Make the heading red', anchors: ['anchor_0001'] })
    const agent = await dsh.nextSession()
    expect((await agent.next()).text).toContain('index.html:10')
    await agent.call('polish_report', { unit: 1, status: 'ask', note: 'Which red?' })
    await agent.reply('Asked.')
    await service.emit({ type: 'response.done' })
    await expect.poll(told).toMatch(/\[ENDPOINT QUESTION\] \w+: Which red\?/)
    await service.call('relay_answer', { unit_id: /QUESTION\] (\w+)/.exec(told())![1], answer_text: 'Brick' })
    expect((await agent.next()).newText).toContain('Answer: Brick')
    await service.call('look_at_screen', {})
    await expect.poll(told).toContain('"image_url":"data:image/jpeg;base64,')
  })
})

test("the browser's recognition stays on the device, and questions are read by a local voice", async ({
  dsh,
  page,
}) => {
  // Chromium's own recogniser and voices need downloads, so these stand in for them.
  await page.addInitScript(() => {
    const spoken: string[] = []
    class Recognition {
      static available = async () => 'downloadable'
      static install = async () => true
      start = () => Object.assign(window, { recognition: this })
      stop() {}
    }
    Object.assign(speechSynthesis, {
      getVoices: () => [false, true].map((localService) => ({ lang: 'en-US', localService })),
      speak: ({ text, voice }: SpeechSynthesisUtterance) => voice?.localService && spoken.push(text),
    })
    const SpeechSynthesisUtterance = function (text: string) {
      return { text }
    }
    Object.assign(window, { SpeechRecognition: Recognition, SpeechSynthesisUtterance, spoken })
  })
  const polish = await Polishing.open(dsh, new Repo('widgets'), page, { server: 'Strict' })
  await polish.overlay.getByRole('checkbox', { name: /aloud/ }).check()
  await polish.accept(/on the device/)
  await page.getByRole('heading', { level: 1 }).click()
  await page.getByText('Premium plan').hover()
  const onDevice = await page.evaluate(() => {
    const recognition = Reflect.get(window, 'recognition')
    recognition.onresult({
      resultIndex: 0,
      results: [{ isFinal: true, 0: { transcript: 'that smaller and this gold' } }],
    })
    return recognition.processLocally
  })
  expect(onDevice).toBe(true)
  const heard = await dsh.model.nextOneOff()
  const [heading, badge] = heard.text.match(/anchor_\d+/g)!
  heard.reply(
    JSON.stringify([
      { statement: 'Smaller', anchors: [heading] },
      { statement: 'Gold', anchors: [badge] },
    ]),
  )
  await expect(polish.unit(1)).toContainText('index.html:10')
  await expect(polish.unit(2)).toContainText('widgets.js:1')
  const agent = await dsh.nextSession()
  await agent.call('polish_report', { unit: 1, status: 'ask', note: 'How small?' })
  await expect.poll(() => page.evaluate(() => Reflect.get(window, 'spoken'))).toEqual(['How small?'])
  await dsh.api(`/polish/${polish.id}/stop`, { method: 'POST' })
})
