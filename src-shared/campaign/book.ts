import { LIMITS } from '../limits';
import { Count, Name } from '../log/entry';
import { z } from '../schema';
import { SCHOOLS } from '../spells/spell';
import { ABILITIES, CLASS_NAMES } from './classes';

const Level = z.int().min(1).max(LIMITS.classLevel);
export const SpellLevel = z.int().min(0).max(LIMITS.spellLevel);

/** What a book can do without. */
const extras = {
  school: z.enum(SCHOOLS),
  opposed: z.array(z.enum(SCHOOLS)).max(SCHOOLS.length),
  domains: z.array(Name).max(10),
  /** A cleric who turns prepared spells into inflict spells, not cures. */
  inflicts: z.boolean(),
  /** For any other class: the one whose spell list and charts it borrows. */
  like: z.enum(CLASS_NAMES),
  /** Typed in, from level 0 up and with every bonus included, in place of the class's table. */
  slots: z
    .array(Count.max(99))
    .min(1)
    .max(LIMITS.spellLevel + 1),
  casterLevel: Level,
  spontaneous: z.boolean(),
};

const essentials = { level: Level, engine: z.enum(['points', 'slots', 'rating']), key: z.enum(ABILITIES) };

/** One class's casting, as the GM declares it. */
export const BookSpec = z.object({ class: Name, ...essentials, ...z.object(extras).partial().shape });
export type BookSpec = z.infer<typeof BookSpec>;

const clearable = Object.fromEntries(
  Object.entries(extras).map(([field, schema]) => [field, schema.nullable()]),
) as {
  [Field in keyof typeof extras]: z.ZodNullable<(typeof extras)[Field]>;
};

/** `null` clears a field. */
export const BookEdit = z.object({ ...essentials, ...clearable }).partial();
export type BookEdit = z.infer<typeof BookEdit>;
export const BOOK_FIELDS = Object.keys(BookEdit.shape) as (keyof BookEdit)[];

const Multiple = z.number().min(0.1).max(10_000);

/** A metamagic feat: what it costs, and what it multiplies. */
export const MetamagicFeat = z.object({
  /** As it is said before a spell's name. */
  adjective: z.string().regex(/^\p{L}[\p{L}-]{1,29}$/u),
  levels: z.int().min(0).max(LIMITS.spellLevel),
  dice: Multiple.max(10).optional(),
  duration: Multiple.optional(),
  range: Multiple.optional(),
  maximizes: z.literal(true).optional(),
});
export type MetamagicFeat = z.infer<typeof MetamagicFeat>;

/** A spell that is prepared, readied or known. */
export const Listed = z.object({
  spell: Name,
  metamagic: z.array(MetamagicFeat).max(12).optional(),
  heighten: SpellLevel.optional(),
  /** The level of the slot it takes. */
  slot: SpellLevel,
  count: z.int().min(1).max(99),
  /** In a domain or specialist slot. */
  special: z.literal(true).optional(),
});
export type Listed = z.infer<typeof Listed>;

export const SOURCE_KINDS = ['wand', 'scroll', 'potion', 'staff', 'spell-like', 'supernatural'] as const;

/** An item, or an ability with uses each day. */
export const SourceSpec = z.object({
  kind: z.enum(SOURCE_KINDS),
  name: Name,
  spells: z
    .array(
      z.object({ spell: Name, charges: Count.max(50), metamagic: z.array(MetamagicFeat).max(12).optional() }),
    )
    .min(1)
    .max(30),
  casterLevel: Level,
  /** Charges, doses or daily uses. Left out for an ability that is used at will. */
  uses: Count.optional(),
  saveDc: Count.optional(),
});
export type SourceSpec = z.infer<typeof SourceSpec>;

/** A lasting adjustment by hand to one of a book's derived numbers. */
export interface Modifier {
  figure: string;
  amount: number;
  note: string;
}

/**
 * Whatever a spell is cast from and paid for with. A multiclass caster has one for each class, and each item
 * or ability is one too, so that all of them go through the same cast.
 */
export interface Book extends Omit<BookSpec, 'engine'> {
  id: string;
  engine: BookSpec['engine'] | 'charges';
  /** Magic Points, or charges. */
  spent: number;
  negativeLevels: number;
  modifiers: Modifier[];
  /** By level, for a book that has no prepared list. "3+" is the domain or specialist slot of level 3. */
  slotsUsed: Record<string, number>;
  /** Empty until the GM enters one; until then anything on the class list can be cast. */
  list: (Listed & { cast: number })[];
  /** She has rested since she last prepared or cast. */
  mayPrepare: boolean;
  source?: SourceSpec;
}

export const openedBook = (
  id: string,
  spec: Omit<BookSpec, 'engine'> & Pick<Book, 'engine' | 'source'>,
): Book => ({
  ...structuredClone(spec),
  id,
  spent: 0,
  negativeLevels: 0,
  modifiers: [],
  slotsUsed: {},
  list: [],
  mayPrepare: true,
});

/** An item or ability with nothing left in it. */
export const isSpent = ({ source, spent }: Book): boolean => spent >= (source?.uses ?? Infinity);
