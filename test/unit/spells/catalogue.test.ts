import { expect, test } from 'vitest';
import { EDITIONS } from '@shared/campaign/edition';
import { catalogueOf } from '@shared/spells/catalogue';
import { Spell } from '@shared/spells/spell';

test.each(EDITIONS)('every spell of %s fits the schema', (edition) => {
  for (const spell of catalogueOf(edition)) expect(Spell.parse(spell)).toStrictEqual(spell);
});
