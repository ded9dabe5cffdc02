import fc from 'fast-check';

/** None is an address, so no call made of them can make the server reach another host. */
const TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\r\nX-Injected: 1', '\u202e\u200b', 'ـــ', 'İß', '😀'.repeat(70)],
  ...["' or 1=1 --", '"', '\\', '%', '%_*', '(a OR', 'a:* & !', '{title}', '<script>', '=1+1'],
  ...[
    '__proto__',
    'constructor',
    'toString',
    '../..',
    '-1',
    '1e400',
    'NaN',
    '0x10',
    '1,1',
    '91,181',
  ],
  ...['9999999999999999999999', '2147483648', '2026-13-45T00:00:00Z_\0', 'x'.repeat(9000)],
];
const NUMBERS = [0, -1, 0.001, 1.5, 2 ** 31, 2 ** 53 - 1, 1e308];

export const hostileText = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...TEXTS, '\ud800') },
  fc.string({ unit: 'binary', maxLength: 30 }),
);

export const hostileValue = fc.oneof(
  { weight: 2, arbitrary: hostileText },
  fc.constantFrom(...NUMBERS, null, true, [], {}, [[]], [null], { toString: 1 }, undefined),
);

/** Values of the shape that a JSON schema asks for, often at its edges, and now and then not. */
export function valuesOf(schema) {
  return fc.oneof({ weight: 4, arbitrary: ofShape(schema) }, hostileValue);
}

function ofShape(schema) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map(ofShape));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, field]) => [
      name,
      valuesOf(field),
    ]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  switch (schema.type) {
    case 'object':
      return fc.dictionary(fc.oneof(hostileText, fc.constant('year')), hostileValue, {
        maxKeys: 2,
      });
    case 'array':
      return fc.array(valuesOf(schema.items ?? {}), { maxLength: 3 });
    case 'boolean':
      return fc.boolean();
    case 'number':
    case 'integer':
      return fc.constantFrom(...NUMBERS, schema.minimum ?? 1, schema.maximum ?? 1);
    default:
      return fc.oneof(
        { weight: 4, arbitrary: hostileText },
        fc.constant('é'.repeat(Math.min(schema.maxLength ?? 1, 8000))),
      );
  }
}

/** The fields of an object schema, or of the object in a nullable one. */
export function fieldsOf(schema = {}) {
  return schema.properties ?? schema.anyOf?.[0].properties ?? {};
}
