import { existsSync, readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { ORIGINAL_URL, TILES_URL } from '@shared/map-image/tiles'
import { app, protocol, type ProtocolResponse, type Session } from 'electron'

// IndexedDB is keyed by origin. Changing the scheme or host would strand every campaign.
const SCHEME = 'skymarshal'
const ORIGIN = `${SCHEME}://app`

/** Set only by `npm run dev`. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
export const PAGE_URL = `${DEV_SERVER ?? ORIGIN}/index.html`
export const PLAYERS_PAGE_URL = `${DEV_SERVER ?? `${SCHEME}://players`}/players.html`
export const CUTTER_PAGE_URL = `${DEV_SERVER ?? `${SCHEME}://cutter`}/cutter.html`

export const BUILT_FOLDER = join(import.meta.dirname, '..')

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  `img-src 'self' ${TILES_URL}`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** Must run before the app is ready. */
export function registerOrigin(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: {
        standard: true,
        secure: true,
        codeCache: true,
        supportFetchAPI: true,
        corsEnabled: DEV_SERVER !== undefined,
      },
    },
  ])
}

const EMPTY = Buffer.alloc(0)

const typed = (data: Uint8Array, mimeType: string, headers: Record<string, string> = {}): ProtocolResponse => ({
  data: Buffer.from(data.buffer, data.byteOffset, data.byteLength),
  mimeType,
  headers: { 'Content-Type': mimeType, ...headers },
})

/** Read at once, so that a file is on its way before other work can take the thread. */
function builtFile(url: string, policy: string): ProtocolResponse {
  // The path is left encoded, and URL has resolved any "..", so it cannot leave the folder.
  const { pathname } = new URL(url)
  const [path, type] = [join(BUILT_FOLDER, 'renderer', pathname), MEDIA_TYPES[extname(pathname)]]
  if (!type || !existsSync(path)) return { statusCode: 404, data: EMPTY }
  return typed(readFileSync(path), type, { 'Content-Security-Policy': policy })
}

/** A tile of a map's image, or undefined if it is missing or is not for this window. */
export type TileSource = (imageId: string, number: number) => Promise<Uint8Array<ArrayBuffer> | undefined>

async function mapTile(path: string, tiles: TileSource): Promise<ProtocolResponse> {
  const [, imageId, number] = /^([\da-f]{64})\/(\d{1,4})$/.exec(path) ?? []
  const tile = imageId ? await tiles(imageId, Number(number)) : undefined
  // A missing image is no fault of the page's, which carries on without it.
  if (!tile) return { statusCode: 204, data: EMPTY }
  return typed(tile, tile[0] === 0xff ? 'image/jpeg' : 'image/png')
}

/* eslint-disable @typescript-eslint/no-deprecated -- `protocol.handle` loads Node's whole HTTP client first, which makes launch a tenth slower */
/** Gives the way to stop. */
function serve(
  { protocol }: Session,
  respond: (url: string) => ProtocolResponse | Promise<ProtocolResponse>,
): () => void {
  protocol.registerBufferProtocol(SCHEME, ({ url }, send) => {
    Promise.resolve(url)
      .then(respond)
      .then(send, () => send({ statusCode: 500, data: EMPTY }))
  })
  return () => protocol.unregisterProtocol(SCHEME)
}
/* eslint-enable @typescript-eslint/no-deprecated */

/** `onAsset` hears of each script, style or font that a page fetches. */
export function serveOrigin(session: Session, tiles: TileSource, onAsset?: () => void): void {
  serve(session, (url) => {
    if (url.startsWith(TILES_URL)) return mapTile(url.slice(TILES_URL.length), tiles)
    if (!url.endsWith('.html')) onAsset?.()
    return builtFile(url, POLICY)
  })
}

/** Serves the page that cuts an image, and that image. Gives the way to stop. */
export const serveCutter = (session: Session, image: Uint8Array): (() => void) =>
  serve(session, (url) =>
    url === ORIGINAL_URL
      ? typed(image, 'application/octet-stream', DEV_SERVER ? { 'Access-Control-Allow-Origin': DEV_SERVER } : {})
      : builtFile(url, `${POLICY}; connect-src ${ORIGINAL_URL}`),
  )
