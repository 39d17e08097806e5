import { Button } from './Button.jsx'

export function Header({ count, onOpenCart }) {
  return (
    <header>
      <svg width="24" height="24" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 20C4 9 10 4 20 4c0 10-5 16-16 16Z" fill="#2f6b45" />
      </svg>
      <strong>Fern & Co</strong>
      <nav>
        <a href="#plants">Plants</a>
        <a href="#newsletter">Newsletter</a>
      </nav>
      <Button onClick={onOpenCart}>Cart ({count})</Button>
    </header>
  )
}
