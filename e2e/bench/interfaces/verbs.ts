import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeAtomic } from '../../../apps/server-plugin/src/core/store/files.ts'
import { madeUp } from '../../harness/grown-home/words.ts'
import { scratchDir } from '../../harness/scratch.ts'
import type { Tour } from './tour.ts'

const NOTES = 10

export const verbs: Tour = {
  rounds: 4,
  cases({ filled, grown }, round) {
    const root = (): string[] => ['--root', grown.repo.path]
    const ofRun = (): string[] => [grown.completeRunId, ...root()]
    return {
      'dsh-workbench runs verify, one run': (time) => time.verb(ofRun()),
      'dsh-workbench runs status, one run': (time) => time.verb(ofRun()),
      'dsh-workbench runs lint, one run': (time) => time.verb(ofRun()),
      'dsh-workbench home create': (time) => time.verb([`role:verb-${round}`]),
      'dsh-workbench home list': (time) => time.verb(),
      'dsh-workbench memory search': (time) => time.verb(['refunds', 'export']),
      'dsh-workbench memory import'(time) {
        const file = join(scratchDir('notes'), 'notes.jsonl')
        const notes = Array.from({ length: NOTES }, (_, n) => ({ body: madeUp(-1000 * (round + 1) - n, 25) }))
        writeFileSync(file, notes.map((note) => `${JSON.stringify(note)}\n`).join(''))
        return time.verb([file])
      },
      'dsh-workbench import-bizagent'(time) {
        const source = scratchDir('bizagent')
        writeAtomic(join(source, 'homes/a/home.yaml'), `schemaVersion: 1\naddress: role:imported-${round}\n`)
        writeAtomic(
          join(source, 'homes/a/insight/i.md'),
          '---\nid: insight-1\nkind: insight\n---\n\nNot sign-up.\n',
        )
        return time.verb([source])
      },
      'dsh-workbench polish detect': (time) => time.verb(root()),
      'dsh-workbench polish replay': (time) => time.verb([filled.polish.ended]),
    }
  },
}

/** Those whose job is to read all runs or the whole home. */
export const wholeVerbs: Tour = {
  rounds: 1,
  cases({ dsh, grown }) {
    const root = (): string[] => ['--root', grown.repo.path]
    let archive = ''
    return {
      'dsh-workbench runs verify, all runs': (time) => time.verb(root()),
      'dsh-workbench runs status, all runs': (time) => time.verb(root()),
      'dsh-workbench runs lint, all runs': (time) => time.verb(root()),
      'dsh-workbench doctor': (time) => time.verb(),
      'dsh-workbench reindex': (time) => time.verb(),
      'dsh-workbench archive export': (time) => time.verb([(archive = scratchDir('archive'))]),
      'dsh-workbench archive verify': (time) => time.verb([archive]),
      async 'dsh-workbench archive import'(time) {
        const restored = scratchDir('restored')
        await time.verb([archive], { ...dsh.env, WORKBENCH_HOME: restored })
        for (const dir of [archive, restored]) rmSync(dir, { recursive: true })
      },
    }
  },
}
