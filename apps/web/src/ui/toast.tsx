import { type ReactNode, useEffect, useRef } from 'react'
import { create } from 'zustand'

const SHOWN_MS = 3500

const useToast = create<{ current: { text: string } | null }>(() => ({ current: null }))

/** Confirms an action in passing. A failure belongs beside the control that caused it. */
export function toast(text: string): void {
  useToast.setState({ current: { text } })
}

export function Toasts(): ReactNode {
  const { current } = useToast()
  const bubble = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!current) return undefined
    // Only a popover can be drawn above an open dialog.
    bubble.current?.togglePopover(true)
    const timer = setTimeout(() => useToast.setState({ current: null }), SHOWN_MS)
    return () => clearTimeout(timer)
  }, [current])
  return (
    <div role="status">
      {current && (
        <div ref={bubble} className="wb-toast" {...{ popover: 'manual' }}>
          {current.text}
        </div>
      )}
    </div>
  )
}
