<script lang="ts">
  import { JARGON } from './jargon'

  const { word }: { word: keyof typeof JARGON } = $props()
</script>

<abbr title={JARGON[word]}>{word}</abbr>

<style>
  abbr {
    text-decoration: underline dotted var(--rule-strong);
    text-underline-offset: 0.2em;
    cursor: help;
  }
</style>
