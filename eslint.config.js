import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import { builtinModules } from 'node:module'
import typescript from 'typescript-eslint'

const NODE = {
  regex: `^(node:.*|${builtinModules.join('|')})$`,
  message: 'Disks and sockets belong in electron/services.',
}
const ELECTRON = {
  regex: '^electron(/|$)',
  message: 'Only electron/main and electron/preload may import Electron.',
}
const VUE = { regex: '^(vue|pinia|@vueuse/.*)$', message: 'Vue belongs in renderer/.' }
const AJV = {
  regex: '^ajv|^#shared/check/',
  message: "Ajv compiles code, which the page's CSP forbids. Call the studio API.",
}

const folder = (name) => ({
  regex: `^(\\.\\./)+${name}/${name === 'electron' ? '|^#services/' : ''}`,
  message: `This folder may not import ${name}/. See docs/architecture.md.`,
})

const boundary = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } })

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: globals.node } },
  {
    files: ['renderer/**', 'test/e2e/**', 'test/bench/**'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: typescript.parser } },
  },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['{shared,electron,renderer,game}/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  boundary(['shared/**'], [NODE, ELECTRON, VUE, folder('electron'), folder('renderer'), folder('game')]),
  boundary(['renderer/**'], [NODE, ELECTRON, AJV, folder('electron'), folder('game')]),
  boundary(['game/**'], [ELECTRON, VUE, folder('electron'), folder('renderer')]),
  boundary(['electron/**'], [ELECTRON, VUE, folder('renderer'), folder('game')]),
  boundary(['electron/{main,preload}/**'], [VUE, folder('renderer'), folder('game')]),
  {
    files: ['shared/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'fetch'] },
  },
)
