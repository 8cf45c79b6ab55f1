import js from '@eslint/js';

// TypeScript knows better which names exist.
export default [js.configs.recommended, { rules: { 'no-undef': 'off', eqeqeq: 'error', 'prefer-const': 'error' } }];
