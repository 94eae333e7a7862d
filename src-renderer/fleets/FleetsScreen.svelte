<script lang="ts">
  import Screen from '../ui/Screen.svelte'
</script>

<Screen title="Fleets"><p></p></Screen>
