/** What in a released input schema the present one no longer accepts. */
export function narrowings(released, present, at = 'input') {
  if (present === undefined) return [`${at} is gone`]
  const alternatives = (schema) => schema.anyOf ?? schema.oneOf
  if (alternatives(released))
    return alternatives(released).flatMap((one) => narrowings(one, present, at))
  if (alternatives(present)) {
    const fits = alternatives(present).some((one) => narrowings(released, one, at).length === 0)
    return fits ? [] : [`${at} lost one of its forms`]
  }

  const values = (schema) => ('const' in schema ? [schema.const] : schema.enum)
  const raised = (bound) => present[bound] > (released[bound] ?? -Infinity)
  const lowered = (bound) => present[bound] < (released[bound] ?? Infinity)
  const widened = released.type === 'integer' && present.type === 'number'
  const checks = {
    'changed type': present.type && String(present.type) !== String(released.type) && !widened,
    'lost a value':
      values(present) && !values(released)?.every((value) => values(present).includes(value)),
    'has a higher minimum': ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'].some(raised),
    'has a lower maximum': ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'].some(lowered),
    'needs a new field': present.required?.some((name) => !released.required?.includes(name)),
  }
  return [
    ...Object.keys(checks)
      .filter((fault) => checks[fault])
      .map((fault) => `${at} ${fault}`),
    ...Object.entries(released.properties ?? {}).flatMap(([name, schema]) =>
      narrowings(schema, present.properties?.[name], `${at}.${name}`),
    ),
    ...(released.items ? narrowings(released.items, present.items, `${at}[]`) : []),
  ]
}

/** The fields of a result, to the depth at which they are still the method's own. */
export function fieldsOf(value, at = '', depth = 2) {
  if (Array.isArray(value))
    return [...new Set(value.flatMap((item) => fieldsOf(item, `${at}[]`, depth)))]
  if (value === null || typeof value !== 'object' || depth === 0) return []
  return Object.entries(value).flatMap(([name, item]) => [
    `${at}.${name}`,
    ...fieldsOf(item, `${at}.${name}`, depth - 1),
  ])
}
