export async function decodeText(bytes: Uint8Array): Promise<string> {
  const [{ detect }, { default: iconv }] = await Promise.all([import('chardet'), import('iconv-lite')])
  return iconv.decode(bytes, detect(bytes) ?? 'utf-8')
}
