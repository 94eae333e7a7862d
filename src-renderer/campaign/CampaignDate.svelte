<script lang="ts">
  import { workspace } from '../storage/workspace.svelte'
  import Field from '../ui/Field.svelte'
  import { wholeNumber } from '../ui/readers'
  import AdvanceTime from './AdvanceTime.svelte'
  import DateField from './DateField.svelte'
</script>

<div class="halves">
  <DateField
    label="Date"
    value={workspace.campaign.date}
    onchange={(date) => date !== undefined && workspace.dispatch({ type: 'time.setDate', date })}
  />
  <Field
    label="Repair in port, % of hull a day"
    value={workspace.campaign.repairPercent}
    read={wholeNumber(0, 100)}
    onchange={(percent) => workspace.dispatch({ type: 'time.setRepairRate', percent }, { mergeKey: 'repair-rate' })}
  />
</div>
<div class="row apart">
  <p class="muted small">Setting the date only corrects the calendar: nobody recovers.</p>
  <AdvanceTime />
</div>
