import { execSync } from 'node:child_process'
import { chmodSync, existsSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { tempDir } from '../../testing/setup.ts'
import { closeOut } from '../done.ts'
import { updateSession } from '../records.ts'
import { undoUnit } from '../sessions.ts'
import { AGENT, CSS, ID, testSession } from '../testing/session.ts'
import { onSurface } from './surface.ts'
import { witnessCall } from './witness.ts'

describe('the edit surface', () => {
  test.each([
    ['.env', 'dotfile'],
    ['src/../.github/workflows/ci.yml', 'dotfile'],
    ['web/PNPM-LOCK.YAML', 'lockfile'],
    ['Gemfile.lock', 'lockfile'],
    ['Jenkinsfile', 'CI file'],
    ['node_modules/a/index.js', 'dependency'],
    ['../elsewhere.js', 'leads outside'],
    ['out/a.js', 'leads outside'],
    ['hidden/config', 'dotfile'],
  ])('refuses %s', (path, reason) => {
    const { root } = testSession()
    symlinkSync(tempDir(), join(root, 'out'))
    symlinkSync(join(root, '.git'), join(root, 'hidden'))
    expect(() => onSurface(root, path)).toThrow(reason)
  })

  test('takes ordinary files, also those that only look special', () => {
    const root = tempDir()
    for (const path of ['src/lock.ts', 'src/ci/Logo.tsx', '页面/[...slug].vue'])
      expect(onSurface(root, join(root, path))).toBe(path)
  })

  test("a command's edit is the unit's, and what the person saves meanwhile is not", async () => {
    const t = testSession({ 'app.css': CSS, 'notes.md': 'a\n', 'yarn.lock': 'locked\n' })
    const unit = await t.ask()
    const script = `node -e "fs.appendFileSync('app.css', 'p {}'); fs.writeFileSync('yarn.lock', '')"`
    const after = await witnessCall(t.polish, t.session(), AGENT, {
      tool: 'bash',
      kind: 'shell',
      script,
      cwd: t.root,
    })
    execSync(script, { cwd: t.root })
    t.write('notes.md', 'mine\n')
    expect((await after!()).join()).toContain('yarn.lock was put back')
    expect(t.report({ unit })).toContain('applied in app.css.')
    undoUnit(t.polish, ID, unit)
    expect(t.git('status', '--short')).toBe('M notes.md')
  })
})

describe('edits and undo', () => {
  test('a file keeps its BOM, line endings and mode', async () => {
    const t = testSession({ 'app.css': `\uFEFF/* 样式 */\n${CSS}`.replaceAll('\n', '\r\n') })
    chmodSync(join(t.root, 'app.css'), 0o700)
    const before = t.read()
    await t.apply('red;\n  margin', '$&;\n  padding')
    expect(t.read()).toBe(before.replace('red', () => '$&').replace('margin', 'padding'))
    expect(statSync(join(t.root, 'app.css')).mode & 0o777).toBe(0o700)
    undoUnit(t.polish, ID, 1)
    expect(t.read()).toBe(before)
  })

  test('text is found past trailing spaces, and never read as a pattern', async () => {
    const t = testSession({ 'app.css': 'a[x] { \n  top: calc(1px + 2px);\t\n}\n' })
    await t.apply('a[x] {\n  top: calc(1px + 2px);\n', 'a {\n')
    expect(t.read()).toBe('a {\n}\n')
    await expect(t.apply('.', 'b')).rejects.toThrow('does not hold this text')
  })

  test('one bad edit stops all of a report', async () => {
    const t = testSession()
    const edits = [
      { file: 'new.css', old: '', new: 'p {}' },
      { file: 'app.css', old: 'blue', new: 'green' },
    ]
    const unit = await t.ask()
    expect(() => t.report({ unit, edits })).toThrow('does not hold this text')
    expect(t.git('status', '--short')).toBe('')
    expect(t.unit(unit).status).toBe('triaging')
  })

  test('undo takes out one unit, on a line that another has changed too', async () => {
    const t = testSession()
    await t.apply('top: 1px', 'top: 2px')
    await t.apply('left: 1px', 'left: 3px')
    await t.apply('', 'p {}', 'new.css')
    for (const unit of [1, 3]) undoUnit(t.polish, ID, unit)
    expect(t.read()).toContain('top: 1px; left: 3px')
    expect(existsSync(join(t.root, 'new.css'))).toBe(false)
  })

  test('undo names what stands in its way, and changes nothing', async () => {
    const t = testSession()
    await t.apply('red', 'blue')
    await t.apply('blue', 'green')
    expect(() => undoUnit(t.polish, ID, 1)).toThrow('Undo #2 first')
    t.write('app.css', CSS.replace('red', 'pink'))
    expect(() => undoUnit(t.polish, ID, 2)).toThrow('outside polish')
    expect(t.read()).toContain('pink')
    expect(t.units().map(({ status }) => status)).toEqual(['applied', 'applied'])
  })
})

describe('Done', () => {
  const changed = (diff: string) => diff.match(/^\+[^+].*/gm)

  test('leaves what the person had staged and not staged as it was', async () => {
    const t = testSession()
    t.write('app.css', CSS.replace('margin: 0', 'margin: 8px'))
    t.git('add', 'app.css')
    t.write('app.css', t.read().replace('top: 1px', 'top: 9px'))
    await t.apply('red', 'blue')
    await t.apply('', 'p {}\n', 'src/新.css')
    expect(await t.done()).toEqual({ commit: t.git('rev-parse', 'HEAD'), uncommitted: [], residual: '' })
    expect(changed(t.git('show'))).toEqual(['+  color: blue;', '+p {}'])
    expect(changed(t.git('diff', '--cached'))).toEqual(['+  margin: 8px;'])
    expect(changed(t.git('diff'))).toEqual(['+.b { top: 9px; left: 1px }'])
  })

  test("leaves out a unit that builds on the person's work, or that they took out by hand", async () => {
    const t = testSession()
    t.write('draft.css', 'p { top: 0 }\n')
    await t.apply('top: 0', 'top: 4px', 'draft.css')
    await t.apply('red', 'blue')
    await t.apply('margin: 0', 'margin: 4px')
    t.write('app.css', t.read().replace('blue', 'red'))
    expect((await t.done()).uncommitted.join()).toMatch(
      /#2 .*no longer in app.css.*#1 .*uncommitted changes in draft.css/,
    )
    expect(changed(t.git('show'))).toEqual(['+  margin: 4px;'])
  })

  test('commits in a subfolder of a repository whose checkout has CRLF', async () => {
    const t = testSession({ 'web/app.css': CSS })
    t.git('config', 'core.autocrlf', 'true')
    t.write('web/app.css', CSS.replaceAll('\n', '\r\n'))
    updateSession(t.ledger, ID, { workspace: join(t.root, 'web') })
    await t.apply('red', 'blue')
    await t.done()
    expect(t.git('show', 'HEAD:web/app.css')).toBe(CSS.replace('red', 'blue').trim())
    expect(t.git('diff', 'HEAD') + t.git('diff', '--cached')).toBe('')
  })

  test('commits nothing on another branch', async () => {
    const t = testSession()
    await t.apply('red', 'blue')
    t.git('switch', '--create', 'other')
    expect(await t.done()).toMatchObject({
      commit: null,
      uncommitted: [expect.stringContaining('now other')],
    })
    expect(t.read()).toContain('blue')
  })

  test('commits once if a crash came between the commit and its record', async () => {
    const t = testSession()
    await t.apply('red', 'blue')
    const { commit } = await t.done()
    updateSession(t.ledger, ID, { phase: 'finishing', outcome: null })
    await closeOut(t.polish, ID)
    expect([t.session().outcome!.commit, t.git('rev-parse', 'HEAD')]).toEqual([commit, commit])
  })
})
