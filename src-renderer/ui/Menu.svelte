<script lang="ts" module>
  /** An item with `checked` is a tick, which leaves the menu open. */
  export type MenuItem = { label: string; run: () => unknown; disabled?: boolean; checked?: boolean } | 'separator'
</script>

<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import Square from '@lucide/svelte/icons/square'
  import SquareCheck from '@lucide/svelte/icons/square-check'
  import { DropdownMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    items: readonly MenuItem[]
    /** The button's contents, in place of the label. */
    children?: Snippet
    class?: string
    disabled?: boolean
  }
  const { label, items, children, ...button }: Props = $props()
  let trigger = $state<HTMLElement | null>(null)
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger bind:ref={trigger} aria-label={label} {...button}>
    {#if children}{@render children()}{:else}{label}<ChevronDown />{/if}
  </DropdownMenu.Trigger>
  <!-- Whatever is outside a modal dialog is behind it, and inert. Fixed, the menu is not clipped by it. -->
  <DropdownMenu.Portal to={trigger?.closest('dialog') ?? document.body}>
    <DropdownMenu.Content
      class="menu"
      strategy="fixed"
      align="start"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
    >
      {#each items as item, index (index)}
        {#if item === 'separator'}
          <DropdownMenu.Separator data-separator />
        {:else if item.checked !== undefined}
          <DropdownMenu.CheckboxItem checked={item.checked} closeOnSelect={false} onCheckedChange={item.run}>
            <span class="row">
              {#if item.checked}<SquareCheck size={16} />{:else}<Square size={16} />{/if}{item.label}
            </span>
          </DropdownMenu.CheckboxItem>
        {:else}
          <DropdownMenu.Item disabled={item.disabled} onSelect={item.run}>{item.label}</DropdownMenu.Item>
        {/if}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
