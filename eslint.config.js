import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const ELECTRON = { regex: '^electron$', message: 'Only src-main/desktop imports Electron.' }
const DEXIE = { regex: '^dexie$', message: 'Only src-renderer/storage imports Dexie.' }
const NODE = { regex: '^node:', message: 'Only the desktop, command-line, file and worker shells touch the system.' }
const MAIN = { regex: '(^@main|src-main)/', message: 'Rules run in the main process: go through the IPC contract.' }
const RENDERER = { regex: '(^@renderer|src-renderer)/', message: 'Nothing outside the renderer depends on it.' }

const forbid = (files, ...patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } })
const SHELLS = ['src-main/{desktop,cli,files,workers}/**']

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    files: ['{src-*,scripts}/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      // Looking for misused enums takes a third of ESLint's time, and there are none to misuse.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      'no-restricted-syntax': ['error', { selector: 'TSEnumDeclaration', message: 'Use a union of strings.' }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },
  { rules: { eqeqeq: 'error', '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },

  forbid(['src-shared/**'], ELECTRON, DEXIE, NODE, MAIN, RENDERER),
  forbid(['src-main/**'], ELECTRON, DEXIE, NODE, RENDERER),
  forbid(SHELLS, ELECTRON, DEXIE, RENDERER),
  forbid(['src-main/desktop/**'], DEXIE, RENDERER),
  forbid(['src-renderer/**'], ELECTRON, DEXIE, NODE, MAIN),
  forbid(['src-renderer/storage/**'], ELECTRON, NODE, MAIN),
  {
    files: ['src-main/**', 'src-shared/**'],
    ignores: SHELLS,
    rules: {
      'no-restricted-globals': ['error', 'process', 'performance', 'crypto'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Engines take their dice as an argument.' },
        { object: 'Date', property: 'now', message: 'Engines touch no clock.' },
      ],
    },
  },
)
