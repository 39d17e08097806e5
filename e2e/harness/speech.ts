import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { type Browser, chromium } from '@playwright/test'
import { execa } from 'execa'
import { LAUNCH_OPTIONS } from './browser.ts'
import { localServer, type LocalServer } from './local-server.ts'
import { scratchDir } from './scratch.ts'

/** Forty sentences, so the recogniser has to tell the words apart. Its open vocabulary cannot follow espeak. */
const GRAMMAR = `#JSGF V1.0;
grammar polish;
public <request> = make (this | that) (button | heading | picture | link) (bigger | smaller | red | green | round);`

/** A Chromium whose microphone says `sentence` once, a moment after it is opened. */
export async function browserSaying(sentence: string): Promise<Browser> {
  const wav = join(scratchDir('speech'), 'said.wav')
  await execa('espeak-ng', [
    '-m',
    '-v',
    'en-us',
    '-s',
    '140',
    '-w',
    wav,
    `<speak>.<break time="1500ms"/>${sentence}<break time="1500ms"/></speak>`,
  ])
  const args = [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-audio-capture=${wav}%noloop`,
    '--allow-loopback-in-peer-connection',
  ]
  return chromium.launch({ ...LAUNCH_OPTIONS, args: [...LAUNCH_OPTIONS.args!, ...args] })
}

/** PocketSphinx behind OpenAI's transcription route. */
export function recogniser(): Promise<LocalServer> {
  const dir = scratchDir('recogniser')
  writeFileSync(join(dir, 'polish.gram'), GRAMMAR)
  let count = 0
  return localServer(async (request, response) => {
    if (request.url !== '/v1/audio/transcriptions') return response.writeHead(404).end()
    const headers = { 'content-type': request.headers['content-type']! }
    const form = await new Response(await buffer(request), { headers }).formData()
    const wav = join(dir, `${count++}.wav`)
    writeFileSync(wav, await (form.get('file') as File).bytes())
    const { stdout } = await execa('pocketsphinx_continuous', ['-infile', wav, '-jsgf', 'polish.gram'], {
      cwd: dir,
    })
    response.end(JSON.stringify({ text: stdout }))
  })
}
