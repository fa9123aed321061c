/** Any game's options, as a form and in a few words. */
export { OptionChips } from './OptionChips.tsx';
export { OptionsForm } from './OptionsForm.tsx';
export { fieldsOf, isRunningClock } from './option-fields.ts';
