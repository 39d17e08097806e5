import { useEffect, useRef } from 'react'
import { createPortal } from 'react-dom'
import { Button } from './Button.jsx'

export function Cart({ plants, onClose }) {
  const dialog = useRef(null)
  useEffect(() => dialog.current.showModal(), [])
  return createPortal(
    <dialog ref={dialog} aria-label="Cart" onClose={onClose}>
      <h2>Your cart</h2>
      <p>Total: ${plants.reduce((sum, plant) => sum + plant.price, 0)}</p>
      <Button onClick={onClose}>Keep shopping</Button>
    </dialog>,
    document.body,
  )
}
