import { keepPreviousData, useQuery } from '@tanstack/react-query'
import {
  type KeyboardEvent as ReactKeyboardEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useId,
  useState,
} from 'react'
import { api, json } from '../../lib/http.ts'
import { IS_MAC, SEARCH_KEYS } from '../../lib/keyboard.ts'
import { navigate } from '../../lib/route.ts'
import { useSettled } from '../../lib/view-state.ts'
import { IconButton } from '../../ui/button.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Failure } from '../../ui/notice.tsx'
import { RecordLink } from './line.tsx'
import { t } from './messages.ts'

function SearchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState('')
  const [chosen, setChosen] = useState(0)
  const [entered, setEntered] = useState(false)
  const q = useSettled(text.trim())
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['search', q],
    queryFn: () => json(api.search.$get({ query: { q } })),
    enabled: q !== '',
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
  const found = q ? data : undefined
  const items = found?.items ?? []
  const id = useId()
  useEffect(() => {
    document.getElementById(id + chosen)?.scrollIntoView({ block: 'nearest' })
  }, [id, chosen])

  // Enter waits for the results of what was typed, so that it never opens one of an earlier search.
  const target = entered && q === text.trim() && !isPlaceholderData ? items[chosen] : undefined
  useEffect(() => {
    if (!target) return
    navigate(target.path)
    onClose()
  }, [target, onClose])

  const onKeyDown = (event: ReactKeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'Enter') {
      // Or the same press would click the button that gets the focus back.
      event.preventDefault()
      setEntered(true)
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!step || items.length === 0) return
    event.preventDefault()
    setChosen((chosen + step + items.length) % items.length)
  }
  const summary = found?.more ? 'foundMore' : items.length > 0 ? 'found' : found ? 'noMatch' : 'searchHint'
  return (
    <Dialog title={t('search')} onClose={onClose}>
      <div className="wb-stack wb-finder">
        <input
          className="wb-input"
          role="combobox"
          aria-label={t('search')}
          aria-controls={id}
          aria-expanded={items.length > 0}
          aria-activedescendant={items[chosen] && id + chosen}
          maxLength={200}
          value={text}
          onChange={(event) => {
            setText(event.target.value)
            setChosen(0)
            setEntered(false)
          }}
          onKeyDown={onKeyDown}
        />
        <Failure error={error} />
        <small role="status">{t(summary, { count: items.length })}</small>
        <div id={id} role="listbox" aria-label={t('search')} hidden={items.length === 0}>
          {items.map((record, n) => (
            <RecordLink
              key={n}
              id={id + n}
              record={record}
              role="option"
              tabIndex={-1}
              aria-selected={n === chosen}
              onClick={onClose}
            />
          ))}
        </div>
      </div>
    </Dialog>
  )
}

export function Search(): ReactNode {
  const [open, setOpen] = useState(false)
  // Stable, since the effect that opens a result depends on it and itself renders the panel again.
  const close = useCallback(() => setOpen(false), [])
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const held = IS_MAC ? event.metaKey : event.ctrlKey
      if (!held || event.key.toLowerCase() !== 'k' || event.shiftKey || event.altKey) return
      event.preventDefault()
      // Leaving for a result would drop what is typed in another dialog.
      if (!document.querySelector('dialog[open]')) setOpen(true)
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [])
  return (
    <>
      <IconButton icon="search" label={`${t('search')} (${SEARCH_KEYS})`} onClick={() => setOpen(true)} />
      {open && <SearchDialog onClose={close} />}
    </>
  )
}
