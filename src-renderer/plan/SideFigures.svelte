<!-- A table with a row for each side. -->
<script lang="ts">
  import { SIDES, type BySide, type Side } from '@shared/side'

  interface Props {
    label: string
    names: BySide<string>
    columns: Record<string, (side: Side) => string>
  }
  const { label, names, columns }: Props = $props()
</script>

<table aria-label={label}>
  <thead>
    <tr>
      <th scope="col"><span class="visually-hidden">Side</span></th>
      {#each Object.keys(columns) as heading (heading)}<th scope="col" class="number">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each SIDES as side (side)}
      <tr>
        <th scope="row" class="side-{side} name">{names[side]}</th>
        {#each Object.entries(columns) as [heading, figure] (heading)}<td class="number">{figure(side)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  @media (width < 1200px) {
    th,
    td {
      padding-inline: 0.28rem;
      font-size: 0.86rem;
    }
  }
</style>
