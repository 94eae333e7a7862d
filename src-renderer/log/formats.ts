import type { ReportFormat } from '@shared/report/report'

export const FORMAT_OPTIONS: readonly { value: ReportFormat; label: string }[] = [
  { value: 'pdf', label: 'PDF' },
  { value: 'html', label: 'Web page' },
  { value: 'md', label: 'Markdown' },
]
