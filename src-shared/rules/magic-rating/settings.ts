import { ruling } from '../system';

export const READING_REPLACES = ruling(
  'reading replaces staleness',
  'A spell that is read from the book gets +5, and no penalty for being unstudied.',
  'It gets +5, and keeps the penalty.',
);

export const PARRIES_ROLL = ruling(
  'parries are rolled',
  'A parry is a spell of penalty 10 plus its strength, and does nothing unless it is cast.',
  'A parry always lands, and still strains the parrier.',
);

export const PARRY_BY_ROLL = ruling(
  'parries go by the roll',
  'A spell is parried by how far its roll passes the lowered chance, up to the parry’s strength.',
  'A spell is parried by the parry’s strength less its own penalty, with no roll unless that is below 0.',
);
