<!-- A flyer's counter, of radius 16 about the origin. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { tokenGlyph, type TokenPiece, type TokenStyle } from './counter-glyphs'
  import Shapes from './Shapes.svelte'

  interface Props extends Partial<TokenStyle> {
    piece: TokenPiece
    heading: number
  }
  const { piece, heading, hollow = false, pointer = true }: Props = $props()
  const glyph = $derived(tokenGlyph(piece, heading, { hollow, pointer }))
</script>

<Shapes {glyph} />
