/** @jsxImportSource preact */
import { COMPOUND_PREFIX, MODES } from '@workbench/shared/polish'
import type { VNode } from 'preact'
import { describe } from '../marks.ts'
import { t } from '../messages.ts'
import { state, type Tool, update } from '../store.ts'
import { addUnit, checkpoint, setMode } from '../units.ts'
import { toggleMicrophone } from '../voice/voice.ts'
import { Board } from './board.tsx'
import { Icon, IconButton, Words } from './controls.tsx'
import { Confirmation, Ended } from './ending.tsx'

/** The letter that goes with Alt and Shift for each tool. */
const TOOL_KEYS: Record<Tool, string> = { pick: 'P', pin: 'N', draw: 'D' }

export function toggleTool(tool: Tool): void {
  update({ tool: state.tool === tool ? null : tool, collapsed: false })
}

export function compound(): void {
  addUnit(COMPOUND_PREFIX, [])
  void checkpoint('send')
}

/** Adds what is typed, and sends if asked to. So Enter adds, and Enter again sends. */
function submit(thenSend: boolean): void {
  const text = state.text.trim()
  const drawn = state.marks.findLast(({ kind }) => kind === 'draw')
  if (text || drawn) addUnit(text || t('asDrawn'), state.marks)
  update({ text: '', tool: null })
  if (thenSend || !(text || drawn)) void checkpoint('send')
}

function Composer(): VNode {
  const { tool, marks, mic, caption, text, mode } = state
  const waiting = state.units.filter(({ status }) => status === 'initial').length
  return (
    <div class="composer">
      <div class="row">
        {(['pick', 'pin', 'draw'] as const).map((name) => (
          <button
            key={name}
            aria-pressed={tool === name}
            title={`Alt+Shift+${TOOL_KEYS[name]}`}
            onClick={() => toggleTool(name)}
          >
            <Icon name={name} />
            {t(name)}
          </button>
        ))}
        <span class="grow" />
        {state.choices?.voice !== 'none' && (
          <button
            data-mic={mic}
            aria-pressed={mic !== 'off'}
            aria-label={t('mic')}
            title={`${t('mic')} (Alt+Shift+M)`}
            onClick={toggleMicrophone}
          >
            <Icon name="mic" />
          </button>
        )}
      </div>
      {(tool || caption) && <small role="status">{tool ? t(`${tool}.hint`) : `“${caption}”`}</small>}
      {marks.map((mark) => (
        <div key={mark.id} class="row chip">
          <Icon name={mark.kind} />
          <code class="grow">{describe({ ...mark, kind: 'pick' })}</code>
          <IconButton
            name="close"
            label={t('remove', mark.anchor.tag)}
            onClick={() => update({ marks: marks.filter((each) => each !== mark) })}
          />
        </div>
      ))}
      <div class="row">
        <Words
          label={t('request')}
          value={text}
          focus={marks.at(-1)}
          onChange={(value) => update({ text: value })}
          onEnter={submit}
        />
        <button
          disabled={!text.trim() && !marks.some(({ kind }) => kind === 'draw')}
          onClick={() => submit(false)}
        >
          {t('add')}
        </button>
      </div>
      <div class="row modes" role="group" aria-label={t('mode')}>
        {MODES.map((name) => (
          <button
            key={name}
            aria-pressed={mode === name}
            title={t(`${name}.hint`)}
            onClick={() => setMode(name)}
          >
            {t(name)}
          </button>
        ))}
      </div>
      <div class="row">
        <button class="quiet" title={t('compoundHint')} onClick={compound}>
          {t('compound')}
        </button>
        <span class="grow" />
        <button onClick={() => update({ confirming: true, tool: null })}>{t('done')}</button>
        <button
          class="primary"
          disabled={waiting === 0 && !text.trim() && mic !== 'speaking'}
          onClick={() => submit(true)}
        >
          {t('send')}
          {waiting > 0 && ` ${waiting}`}
        </button>
      </div>
    </div>
  )
}

function Body({ onClose }: { onClose: () => void }): VNode {
  if (state.fatal || state.outcome) return <Ended outcome={state.outcome} onClose={onClose} />
  if (state.confirming) return <Confirmation />
  return (
    <>
      {!state.online && <div class="notice">{t('offlineHint')}</div>}
      {state.notice && (
        <div class="row notice" role="alert">
          <span class="grow">{state.notice}</span>
          <IconButton name="close" label={t('dismiss')} onClick={() => update({ notice: '' })} />
        </div>
      )}
      <Board />
      {state.finishing ? (
        <p class="foot muted" role="status">
          {t('finishing')}
        </p>
      ) : (
        <Composer />
      )}
    </>
  )
}

export function Panel({ onClose }: { onClose: () => void }): VNode {
  const { online, agent, collapsed, left, fatal, outcome } = state
  const standing = !online ? 'offline' : agent === 'working' ? 'agentWorking' : agent
  const questions = state.units.filter(({ question }) => question).length
  const over = fatal || outcome
  if (collapsed && !over)
    return (
      <button
        class="card pill"
        data-left={left}
        title={t('expand')}
        onClick={() => update({ collapsed: false })}
      >
        <span class="dot" data-standing={standing} />
        {t('title')}
        {state.mic !== 'off' && <Icon name="mic" />}
        {questions > 0 && ` · ${t('needs_info')} ${questions}`}
      </button>
    )
  return (
    <section class="card panel" data-left={left} aria-label={t('title')}>
      <div class="row head">
        <h2>{t('title')}</h2>
        {!over && <span class="dot" data-standing={standing} />}
        <small class="grow" role="status">
          {!over && t(standing)}
        </small>
        <IconButton name="move" label={t('move')} onClick={() => update({ left: !left })} />
        {!over && (
          <IconButton
            name="collapse"
            label={t('collapse')}
            onClick={() => update({ collapsed: true, tool: null })}
          />
        )}
      </div>
      <Body onClose={onClose} />
    </section>
  )
}
