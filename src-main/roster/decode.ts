const ALLOW_UTF8 = true

/** Excel saves in the old encoding of the computer's region, and a short roster has too few letters to show which. */
const localRegion = (): string | undefined =>
  new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale).maximize().region

/** Decodes as Firefox does, and names the encoding. The detector is loaded on first use, since it is large. */
export async function decodeText(
  bytes: Uint8Array,
  region = localRegion(),
): Promise<{ text: string; encoding: string }> {
  const [{ EncodingDetector }, { getBOMEncoding, legacyHookDecode }] = await Promise.all([
    import('chardetng-wasm/dist/chardetng_wasm.js'),
    import('@exodus/bytes/encoding.js'),
  ])
  const detector = EncodingDetector.new()
  detector.feed(bytes, true)
  const encoding = getBOMEncoding(bytes) ?? detector.guess(region?.toLowerCase(), ALLOW_UTF8)
  detector.free()
  return { text: legacyHookDecode(bytes, encoding), encoding }
}
