export { adviceFor } from './advice.ts';
export { formatField, formatValue, listedIn } from './notation.ts';
export {
  type Assignment,
  findOption,
  type OptionInfo,
  type OptionValues,
  optionsIn,
  readAssignments,
  readField,
  readValue,
  readValues,
  respellField,
  withOptions,
} from './read.ts';
