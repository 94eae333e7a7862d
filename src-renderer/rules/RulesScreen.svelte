<script lang="ts">
  import Screen from '../ui/Screen.svelte'
</script>

<Screen title="Rules"><p></p></Screen>
