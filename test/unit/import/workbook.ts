import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const cellOf = (value, address) =>
  typeof value === 'number'
    ? `<c r="${address}"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;

const rowsOf = (rows) =>
  rows
    .map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((value, column) => cellOf(value, `${String.fromCharCode(65 + column)}${row + 1}`)).join('')}</row>`,
    )
    .join('');

/** An xlsx file with these sheets, each given as rows or as the XML of its rows. */
export function workbookOf(sheets) {
  const each = (write) => Object.keys(sheets).map((name, index) => write(name, index + 1));
  const members = [
    [
      'xl/workbook.xml',
      `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`).join('')}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`).join('')}</Relationships>`,
    ],
    ...each((name, id) => [
      `xl/worksheets/sheet${id}.xml`,
      `<worksheet ${MAIN}><sheetData>${typeof sheets[name] === 'string' ? sheets[name] : rowsOf(sheets[name])}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(members.map(([name, xml]) => [name, strToU8(xml)])));
}
