export function Hero() {
  return (
    <section className="hero">
      <h1>Plants for every room</h1>
      <p>
        Delivered in <em>two days</em>, with a care card.
      </p>
      <button className="buy" type="button" style={{ fontSize: 14 }}>
        Buy now
      </button>
    </section>
  )
}
