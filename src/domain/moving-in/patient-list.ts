import { asCode, choiceReader, given, unescaped } from '../kernel/csv-cells';
import { quoted, type Reading } from '../kernel/csv-reading';
import { hasProblem } from '../kernel/csv-report';
import { readTable } from '../kernel/csv-table';
import { groupBy } from '../kernel/grouping';
import { fold } from '../kernel/text';
import { addPatient, addressOf, DETAIL_LABELS, type Details, details, patientName } from '../patients/public';
import { column, startRow } from '../kernel/csv-list';
import type { ListReader } from './list';
import { byIdentity, datesOf, identityOf, PERSON_COLUMNS, personReader } from './person';

const COLUMNS = [
  ...PERSON_COLUMNS,
  column('gender', 'Gender', 'sex'),
  column('mobile', 'Mobile, mobile phone, mobile number, mobile no, cell, cell phone, mob'),
  column('phone', 'Phone, phone number, phone no, telephone, contact number', 'home phone, tel, ph'),
  column('email', 'Email, email address'),
  column('address', 'Address, street address, address 1, address line 1', 'street, home address'),
  column('address2', 'Address 2, address line 2'),
  column('suburb', 'Suburb', 'city, town, locality, city/suburb, suburb/town'),
  column('state', 'State, state/territory'),
  column('postcode', 'Postcode, postal code', 'zip, zip code'),
  column('allergyStatus', 'Allergy status'),
  column(
    'allergies',
    'Allergies, allergy, known allergies, allergic to, drug allergies',
    'allergies and reactions, allergies/alerts, alerts',
  ),
  column('medicalHistory', 'Medical history, medical conditions, medical notes', 'history, conditions'),
];

const readGender = choiceReader([
  ['female', /^(?:f|female|woman)$/],
  ['male', /^(?:m|male|man)$/],
  ['non-binary', /^(?:x|nb|nonbinary)$/],
  ['other', /^(?:o|other|anotherterm)$/],
]);
const UNSTATED = /^(?:u|unknown|unspecified|not (?:asked|stated|specified|recorded|known)|prefer not to say|\?+)$/i;

const readState = choiceReader([
  ['ACT', /^(?:act|australiancapitalterritory)$/],
  ['NSW', /^(?:nsw|newsouthwales)$/],
  ['NT', /^(?:nt|northernterritory)$/],
  ['QLD', /^(?:qld|queensland)$/],
  ['SA', /^(?:sa|southaustralia)$/],
  ['TAS', /^(?:tas|tasmania)$/],
  ['VIC', /^(?:vic|victoria)$/],
  ['WA', /^(?:wa|westernaustralia)$/],
]);

const readStatus = choiceReader([
  ['recorded', /^(?:recorded|yes|hasallergies)$/],
  ['none-known', /^(?:noneknown|none|no|nil)$/],
  ['not-asked', /^(?:notasked|unknown)$/],
]);

const NO_ALLERGIES = /^(?:no|(?:none|nil)(?: known)?|nkd?a|(?:no|nil)(?: known)?(?: drug)? allergies)\.?$/i;

/** A blank is never taken to mean that there are none. */
function allergiesIn(cell = '', status: Details['allergyStatus'] = 'not-asked'): Partial<Details> {
  if (NO_ALLERGIES.test(cell)) return { allergyStatus: 'none-known' };
  return given(cell) && !UNSTATED.test(cell)
    ? { allergyStatus: 'recorded', allergies: cell }
    : { allergyStatus: status };
}

/** A spreadsheet that takes these for numbers drops their first zero. */
function readPhone(cell: string): Reading<string> {
  const code = asCode(cell.replace(/^(\d{9,})\.0+$/, '$1'));
  return code.value ? { value: code.value.replace(/^(?=[23478]\d{8}$)/, '0').replace(/^(?=61\d{9}$)/, '+') } : code;
}
const postcodeIn = (cell: string | undefined) => cell?.replace(/^'|\.0+$/g, '').replace(/^(?=[289]\d\d$)/, '0');

const labelOf = (field: PropertyKey | undefined) => DETAIL_LABELS[details.keyof().parse(field)];

export const readPatientList: ListReader = (bytes, today) => {
  const table = readTable(bytes, { what: 'a list of patients', columns: COLUMNS });
  const readPerson = personReader(table, datesOf(table, ['dateOfBirth'])('dateOfBirth', today));

  const people = table.rows.map((source) => {
    const { cells } = source;
    const row = startRow(source);
    const { report, read } = row;
    const { sure, ...person } = readPerson(source, row);
    if (!sure)
      report.problems.push(
        `${quoted(cells.familyName ?? '')} does not show which is the family name. Write it like “Smith, Mary Ann”.`,
      );
    const patient = {
      ...person,
      ...allergiesIn(
        cells.allergies?.replace(/^'(?=[=+@-])/, ''),
        read('Allergy status', cells.allergyStatus, readStatus),
      ),
      gender: read('Gender', UNSTATED.test(cells.gender ?? '') ? undefined : given(cells.gender), readGender),
      phone: read('Phone', given(cells.mobile) ?? given(cells.phone), readPhone),
      email: unescaped(cells.email),
      address: [unescaped(cells.address), unescaped(cells.address2)].filter(Boolean).join(', '),
      suburb: unescaped(cells.suburb),
      state: read('State', given(cells.state), readState),
      postcode: postcodeIn(given(cells.postcode)),
      medicalHistory: unescaped(cells.medicalHistory),
    };
    if (patient.allergyStatus === 'recorded' && !patient.allergies) report.problems.push('List the allergies.');
    const issues = hasProblem(report) ? [] : (addPatient.payload.safeParse(patient).error?.issues ?? []);
    report.problems.push(...issues.map(({ path, message }) => `${labelOf(path[0])}: ${message}`));
    const { address, suburb = null, state = null, postcode = null } = patient;
    const contact = [patient.phone, patient.email, addressOf({ address, suburb, state, postcode })];
    const allergies = patient.allergies ?? patient.allergyStatus;
    row.show(
      patientName(person),
      person.dateOfBirth,
      patient.gender,
      contact.filter(Boolean).join(' · '),
      allergies,
      patient.medicalHistory,
    );
    return { report, patient };
  });

  const readable = people.filter(({ report }) => !hasProblem(report));
  for (const [first, ...again] of groupBy(readable, ({ patient }) => identityOf(patient).join()).values()) {
    for (const { report } of again) {
      if (report.cells.join() === first?.report.cells.join()) report.already = true;
      else
        report.problems.push(`This patient is also on line ${first?.report.line}, with other details. Keep one row.`);
    }
  }

  return {
    headings: ['Name', 'Born', 'Gender', 'Contact', 'Allergies', 'Medical history'],
    rows: people.map(({ report }) => report),
    plan(known) {
      const recorded = byIdentity(known.patients);
      return readable.flatMap(({ report, patient }) => {
        const identity = identityOf(patient);
        const namesakes = recorded.get(identity.join()) ?? [];
        const listed = namesakes.some(({ allergies }) => fold(allergies ?? '').includes(fold(patient.allergies ?? '')));
        if (namesakes.length > 0) report.already = true;
        if (namesakes.length > 0 && !listed)
          report.warnings.push(
            `The patient’s record does not list ${quoted(patient.allergies ?? '')}, and is left as it is. Add the allergy there.`,
          );
        return report.already || hasProblem(report)
          ? []
          : { rows: [report], identity, command: addPatient, payload: patient };
      });
    },
  };
};
