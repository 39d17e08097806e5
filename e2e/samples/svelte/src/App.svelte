<script>
  import Item from './Item.svelte'
  import Panel from './Panel.svelte'

  let items = $state(['Rice', 'Lentils', 'Olive oil'])
  let draft = $state('')

  function add(event) {
    event.preventDefault()
    items.push(draft)
    draft = ''
  }
</script>

<main>
  <h1>What is in the pantry</h1>
  <Panel title="Shelves">
    <ul>
      {#each items as name, index}
        <Item {name} onremove={() => items.splice(index, 1)} />
      {/each}
    </ul>
    {#if items.length > 2}
      <p class="note">Well <em>stocked</em></p>
    {:else}
      <p class="note">Time to shop</p>
    {/if}
  </Panel>
  <form onsubmit={add}>
    <label>
      New item
      <input bind:value={draft} />
    </label>
    <button type="submit">Add item</button>
  </form>
</main>

<style>
  main {
    margin: 24px auto;
    max-width: 560px;
    font:
      16px/1.5 system-ui,
      sans-serif;
  }
</style>
