<script lang="ts">
  const { share }: { share: number } = $props()
</script>

<span class="gauge" aria-hidden="true"><span class={{ low: share <= 0.5 }} style:width="{share * 100}%"></span></span>

<style>
  .gauge {
    flex: none;
    width: 3.2rem;
    height: 0.45rem;
    overflow: hidden;
    border-radius: 3px;
    background: var(--rule);
  }
  .gauge span {
    display: block;
    height: 100%;
    background: var(--good);
  }
  .gauge .low {
    background: var(--danger);
  }
</style>
