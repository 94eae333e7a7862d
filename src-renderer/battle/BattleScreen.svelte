<script lang="ts">
  import Screen from '../ui/Screen.svelte'
</script>

<Screen title="Battle"><p></p></Screen>
