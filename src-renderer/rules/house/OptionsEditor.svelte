<script lang="ts">
  import { HOUSE_RULES, type HouseRules } from '@shared/battle/house-rules'
  import { workspace } from '../../storage/workspace.svelte'
  import Select from '../../ui/Select.svelte'

  const RULES = Object.keys(HOUSE_RULES) as (keyof HouseRules)[]

  const choose = (rule: keyof HouseRules, choice: string): Promise<unknown> =>
    workspace.dispatch(({ houseRules }) => ({
      type: 'campaign.setHouseRules',
      houseRules: { ...houseRules, [rule]: choice },
    }))
</script>

{#each RULES as rule (rule)}
  <Select
    label={HOUSE_RULES[rule].label}
    value={workspace.campaign.houseRules[rule] as string}
    options={Object.entries<string>(HOUSE_RULES[rule].choices).map(([value, label]) => ({ value, label }))}
    onchange={(choice) => choose(rule, choice)}
  />
{/each}
