import { spawnSync } from 'node:child_process'

/** The Debian packages that the voice tests speak and listen with. */
export const SPEECH_PACKAGES = ['espeak-ng', 'pocketsphinx', 'pocketsphinx-en-us']

export function missingSpeechTools(): boolean {
  return ['espeak-ng', 'pocketsphinx_continuous'].some((program) => spawnSync(program, ['--help']).error)
}
