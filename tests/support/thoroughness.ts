/** Set by `.ci/run`, which repeats in every form and at full size what `npm test` tries once. */
export const IS_THOROUGH = Boolean(process.env.TEST_THOROUGHLY);
