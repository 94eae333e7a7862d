import { escapeUTF8 } from 'entities'

export const escapeHtml = escapeUTF8

/** Backslashes whatever Markdown could read as mark-up, and keeps the text on one line. */
export const escapeMarkdown = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|#~&$]/g, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
