<script>
  let { name, onremove } = $props()
</script>

<li>
  <span>{name}</span>
  <button type="button" onclick={onremove}>Remove</button>
</li>
