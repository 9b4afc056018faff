/** The samples' own spell lines, read in the plainest way that fits them, to check the importer against. */
const PATHFINDER_LINE = /^\s*(\d)(?:st|nd|rd|th)?(?: \([^)]*\))?—(.*)$/;
const METAMAGIC =
  /^(?:(?:empowered|enlarged|extended|maximized|quickened|silent(?! image)|stilled|widened) )+/;

export const plainName = (name) =>
  name
    .toLowerCase()
    .replace(METAMAGIC, '')
    .replace(/[^a-z]/g, '');

function spellsIn(level, list) {
  return list.split(/,(?![^(]*\))/).map((item) => ({
    printed: item.trim(),
    name: plainName(
      item
        .replace(/\(.*|\[\w+\]/g, '')
        .trim()
        .replace(/(?<=[a-zIVX]) ?(?:D|UM|APG|UC)$/, ''),
    ),
    level: Number(level),
    count: Number(/[(,] ?(\d)[,)]/.exec(item)?.[1] ?? 1),
  }));
}

export function listedIn(text) {
  return text.split(/\r?\n/).flatMap((line) => {
    const [, level, list] = PATHFINDER_LINE.exec(line) ?? [];
    if (list) return spellsIn(level, list);
    const groups = /^Typical .*?\): ?(.*)$/.exec(line)?.[1].replace(/\.\s*$/, '') ?? '';
    return [...groups.matchAll(/(\d)(?:st|nd|rd|th)?—(.*?)(?=[;,.] \d\w*—|$)/g)].flatMap(([, each, spells]) =>
      spellsIn(each, spells),
    );
  });
}
