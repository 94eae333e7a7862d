import { randomUUID } from 'node:crypto'
import { app, BrowserWindow, session } from 'electron'

const LETTER_COUNTRIES = ['US', 'CA', 'MX']
const MARGIN_INCHES = 0.65
const FOOTER =
  '<div style="width:100%;text-align:center;font:8px sans-serif;color:#5e5645"><span class="pageNumber"></span> / <span class="totalPages"></span></div>'

/** Prints a self-contained page in a hidden window that runs no script and shares nothing with the app's. */
export async function htmlToPdf(html: string): Promise<Uint8Array> {
  // Served from memory because a data: URL stops at 2 MB.
  const printing = session.fromPartition(`report-${randomUUID()}`)
  printing.protocol.handle('skymarshal', () => new Response(html, { headers: { 'Content-Type': 'text/html' } }))
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, sandbox: true, javascript: false, spellcheck: false },
  })
  try {
    await window.loadURL('skymarshal://report/')
    return await window.webContents.printToPDF({
      pageSize: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      margins: { top: MARGIN_INCHES, bottom: MARGIN_INCHES, left: MARGIN_INCHES, right: MARGIN_INCHES },
      printBackground: true,
      displayHeaderFooter: true,
      headerTemplate: '<div></div>',
      footerTemplate: FOOTER,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
  } finally {
    window.destroy()
    printing.protocol.unhandle('skymarshal')
  }
}
