/** @jsxImportSource preact */
import { type Consent, PROFILES, type Profile } from '@workbench/shared/polish'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { t } from '../messages.ts'
import type { Kept, VoiceChoice } from '../store.ts'
import { browserRecognition } from '../voice/browser.ts'

/** Each voice that can work here, with where its sound goes. */
function voicesOf({ voice: { dsh, url, interviewer } }: Consent): [VoiceChoice, string][] {
  const { cloud, onDevice } = browserRecognition()
  const all: [VoiceChoice, string | false | null][] = [
    ['dsh', dsh && t(dsh.local ? 'voice.dsh.local' : 'voice.dsh.where')],
    ['url', url && t('voice.url.where', url.host)],
    [
      'interviewer',
      interviewer && t('voice.interviewer.where', `${interviewer.host} (${interviewer.model})`),
    ],
    ['browser', onDevice && t('voice.browser.where')],
    ['browser-cloud', cloud && t('voice.browser-cloud.where')],
  ]
  const usable = all.filter((entry): entry is [VoiceChoice, string] => isSecureContext && Boolean(entry[1]))
  return [...usable, ['none', t('voice.none.where')]]
}

interface ConsentProps {
  consent: Consent
  onAccept: (choices: Kept['choices']) => void
  onDecline: () => void
}

export function ConsentScreen({ consent, onAccept, onDecline }: ConsentProps): VNode {
  const voices = voicesOf(consent)
  // A key in the environment or a browser's feature is no sign that the person wants it used.
  const [voice, setVoice] = useState(voices.find(([name]) => name === 'dsh' || name === 'url')?.[0] ?? 'none')
  const [profile, setProfile] = useState(consent.profile)
  const [readAloud, setReadAloud] = useState(false)
  const card = useRef<HTMLElement>(null)
  useLayoutEffect(() => card.current?.focus(), [])
  useLayoutEffect(() => {
    // A browser starts to list its voices when it is first asked.
    if (readAloud) speechSynthesis.getVoices()
  }, [readAloud])
  const language = consent.language ?? navigator.language
  return (
    <div class="veil">
      <section ref={card} class="card consent" role="dialog" aria-labelledby="title" tabIndex={-1}>
        <div class="scroll" tabIndex={0}>
          <h2 id="title">{t('consentTitle', consent.project)}</h2>
          <p class="muted">{t('consentLead')}</p>
          {consent.publicUrl && <p class="notice">{t('remote', consent.publicUrl)}</p>}
          <fieldset>
            <legend>{t('voice')}</legend>
            {voices.length === 1 && <p class="notice">{t(isSecureContext ? 'noVoiceHere' : 'insecure')}</p>}
            {voices.map(([name, where]) => (
              <label key={name} class="choice">
                <input type="radio" name="voice" checked={voice === name} onChange={() => setVoice(name)} />
                <span>
                  {t(`voice.${name}`)} <small>{where}</small>
                </span>
              </label>
            ))}
          </fieldset>
          {voice !== 'interviewer' && 'speechSynthesis' in window && (
            <label class="choice">
              <input type="checkbox" checked={readAloud} onChange={() => setReadAloud(!readAloud)} />
              {t('readAloud')}
            </label>
          )}
          <label class="row">
            <strong class="grow">{t('evidence')}</strong>
            <select value={profile} onChange={(event) => setProfile(event.currentTarget.value as Profile)}>
              {PROFILES.map((name) => (
                <option key={name} value={name}>
                  {t(name)}
                </option>
              ))}
            </select>
          </label>
          <div>
            <h3>{t('where')}</h3>
            <ul class="facts">
              {(['toHost', 'toModel', 'toFiles'] as const).map((key) => (
                <li key={key}>{t(key)}</li>
              ))}
            </ul>
          </div>
          {voice === 'interviewer' && (
            <div>
              <h3>{t('brief')}</h3>
              <pre>{consent.brief}</pre>
              <small>{t('briefHint')}</small>
            </div>
          )}
        </div>
        <div class="row foot">
          <span class="grow" />
          <button onClick={onDecline}>{t('decline')}</button>
          <button class="primary" onClick={() => onAccept({ voice, profile, readAloud, language })}>
            {t('accept')}
          </button>
        </div>
      </section>
    </div>
  )
}
