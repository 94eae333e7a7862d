<script lang="ts">
  import { PILOT_SKILLS, type PilotSkill } from '@shared/skirmish/pilot-skill'
  import { capitalise } from '@shared/wording'
  import Select from '../ui/Select.svelte'

  interface Props {
    label: string
    value: PilotSkill
    onchange: (skill: PilotSkill) => unknown
    hideLabel?: boolean
    disabled?: boolean
  }
  const props: Props = $props()

  const options = PILOT_SKILLS.map((value) => ({ value, label: capitalise(value) }))
</script>

<Select {...props} {options} />
