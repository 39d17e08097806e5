import { Button } from './Button.jsx'

export function Newsletter() {
  return (
    <form id="newsletter" onSubmit={(event) => event.preventDefault()}>
      <h2>Care tips by mail</h2>
      <label>
        Email
        <input name="email" type="email" placeholder="you@example.com" />
      </label>
      <Button type="submit">Subscribe</Button>
    </form>
  )
}
