/** @jsxImportSource preact */
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { rectOf } from '../anchor/index.ts'
import { boundsOf, elementAt, type Mark, markOn, pathOf, type Point } from '../marks.ts'
import { state, type Tool, update } from '../store.ts'
import { MAX_MARKS } from '../units.ts'
import { showMark } from '../voice/voice.ts'

const MAX_POINTS = 200

export async function addMark(making: Promise<Mark>, keepTool = false): Promise<void> {
  const mark = await making
  const others = state.marks.filter(
    ({ kind, element }) => kind !== 'pick' || mark.kind !== 'pick' || element !== mark.element,
  )
  update({ marks: [...others, mark].slice(-MAX_MARKS), tool: keepTool ? state.tool : null, collapsed: false })
  showMark(mark)
}

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: Math.round(clientX), y: Math.round(clientY) }
}

function finishStroke(stroke: Point[]): void {
  const { x, y, width, height } = boundsOf(stroke)
  const element = elementAt({ x: x + width / 2, y: y + height / 2 })
  const step = Math.ceil(stroke.length / MAX_POINTS)
  const points = stroke.filter((_point, index) => index % step === 0)
  if (element && points.length > 1) void addMark(markOn(element, 'draw', points), true)
}

/** The wheel reaches only the window through our layer, so a scrolling part of the page is scrolled by hand. */
function scrollUnder(event: WheelEvent): void {
  for (let element = elementAt(pointOf(event)) ?? null; element; element = element.parentElement) {
    const scrolls =
      /auto|scroll/.test(getComputedStyle(element).overflowY) && element.scrollHeight > element.clientHeight
    if (scrolls && element !== document.documentElement) return element.scrollBy(event.deltaX, event.deltaY)
  }
}

/** Takes the pointer while a tool is on, so that the app sees no click and even a disabled control can be picked. */
function ToolLayer({ tool }: { tool: Tool }): VNode {
  const [box, setBox] = useState<Mark['anchor']['rect']>()
  const [stroke, setStroke] = useState<Point[]>()
  const onPointerDown = (event: PointerEvent): void => {
    if (tool !== 'draw') return
    ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
    setStroke([pointOf(event)])
  }
  const onPointerMove = (event: PointerEvent): void => {
    const point = pointOf(event)
    setStroke((points) => points && [...points, point])
    const element = tool === 'pick' ? elementAt(point) : undefined
    setBox(element && rectOf(element))
  }
  const onPointerUp = (event: PointerEvent): void => {
    setStroke(undefined)
    if (tool === 'draw') return stroke && finishStroke(stroke)
    const element = elementAt(pointOf(event))
    if (element) void addMark(markOn(element, tool, tool === 'pin' ? [pointOf(event)] : []), event.shiftKey)
  }
  // The page keeps its focus, and so any menu that is open.
  const keepFocus = (event: Event): void => event.preventDefault()
  return (
    <svg
      class="layer tool"
      aria-hidden="true"
      onMouseDown={keepFocus}
      onWheel={scrollUnder}
      {...{ onPointerDown, onPointerMove, onPointerUp }}
    >
      {box && <rect x={box.x} y={box.y} width={box.width} height={box.height} />}
      {stroke && <polyline points={stroke.map(({ x, y }) => `${x},${y}`).join(' ')} />}
    </svg>
  )
}

export function Layers(): VNode {
  return (
    <>
      <svg class="layer" aria-hidden="true">
        {state.marks.map((mark) => (
          <path key={mark.id} class={mark.kind} d={pathOf(mark)} />
        ))}
      </svg>
      {state.tool && <ToolLayer key={state.tool} tool={state.tool} />}
    </>
  )
}
