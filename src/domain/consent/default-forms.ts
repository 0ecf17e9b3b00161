import type { TreatmentType } from '../formulary/public';
import { deriveId } from '../kernel/ids';
import { builtQuestion, DEFAULT_VALID_DAYS, type QuestionDraft } from './building';
import type { FormKind } from './wording';

type Draft = Omit<QuestionDraft, 'id'>;

const says = (text: string): Draft => ({ type: 'statement', text });
const agrees = (text: string): Draft => ({ type: 'agreement', text });
const screens = (text: string): Draft => ({ type: 'yes-no', text, warnOn: ['Yes'] });
const screensForBdd = (text: string): Draft => ({ ...screens(text), topic: 'bdd' });

const HEALTH: Draft[] = [
  screens('Are you pregnant, trying to become pregnant, or breastfeeding?'),
  screens('Do you have a nerve or muscle condition, such as myasthenia gravis or motor neurone disease?'),
  screens('Have you had a serious allergic reaction, or reacted badly to an injection or local anaesthetic?'),
  screens('Do you take blood thinners, or have a condition that makes you bleed easily?'),
  screens('Do you have an infection, a cold sore or broken skin near the area, or feel unwell today?'),
  screens('Do you have an autoimmune condition, or take medicine that weakens your immune system?'),
  { type: 'text', text: 'List any medicines and supplements that you take.', required: false },
  says(
    'We ask everyone the next three questions. They help us judge whether treatment is likely to leave you happier.',
  ),
  screensForBdd('Do you spend an hour or more on most days worrying about, checking or hiding a part of how you look?'),
  screensForBdd('Do those worries cause you real distress, or keep you from work, study or seeing people?'),
  screensForBdd('Are you very troubled by a feature that other people say they can barely see?'),
];

const consentTo = (purpose: string, risks: string, alternatives: string) => ({
  info: purpose,
  questions: [
    says(`Risks. Pain, redness, swelling and bruising are common. Infection and allergic reactions are rare. ${risks}`),
    agrees('The risks have been explained to me, and I have had the chance to ask questions.'),
    says(`Alternatives. ${alternatives} You can also choose to have no treatment.`),
    agrees('I know the alternatives, and that no result can be promised.'),
    agrees('I know who will treat me and what it will cost, and that any further treatment may cost more.'),
    agrees('Photos may be taken for my health record. They will not be used in marketing unless I agree separately.'),
    agrees('I consent to this treatment. I know that I can change my mind at any time before or during it.'),
  ],
});

const BY_CATEGORY = {
  toxin: consentTo(
    'This treatment relaxes chosen muscles with small injections of a prescription medicine. It takes up to two weeks to work, and usually wears off over three to four months.',
    'You may have a headache, an uneven result, or a drooping brow or eyelid that lasts some weeks. Very rarely the effect spreads, and makes it hard to swallow, speak or breathe.',
    'Skin care, sun protection, skin resurfacing or surgery may suit you.',
  ),
  filler: consentTo(
    'This treatment adds volume or shape with an injected gel. The result shows at once, settles over some weeks, and fades over many months.',
    'You may get lumps or an uneven result, or the gel may move. Rarely it blocks a blood vessel, which can destroy skin or cause a stroke or permanent blindness. The gel may then have to be dissolved urgently.',
    'Skin care, skin tightening, fat transfer or surgery may suit you.',
  ),
};

const GENERAL = consentTo(
  'Your practitioner will explain what this treatment involves, how long it should last, and the recovery to expect.',
  'You may get lumps, scarring, a change in skin colour or an uneven result. Your practitioner will tell you of the risks that are particular to this treatment and to you.',
  'Your practitioner will tell you of other treatments that may suit you.',
);

const PHOTO = {
  info: 'This is separate from your consent to treatment. Saying no changes nothing about your care or its cost.',
  questions: [
    {
      type: 'any-of',
      text: 'Where may the clinic show your before and after photos?',
      options: ['In the clinic', 'On its website', 'On its social media', 'In print'],
    },
    { type: 'yes-no', text: 'May the photos show enough of your face for people to recognise you?' },
    agrees('I can withdraw this at any time. Copies that other people have already made may not be recoverable.'),
  ] satisfies Draft[],
};

/** The forms that an owner starts with. Their ids are the same each time, so that they are added only once. */
export function defaultForms(organisationId: string, types: readonly TreatmentType[]) {
  function form(kind: FormKind, name: string, typeId: string | null, content: { info: string; questions: Draft[] }) {
    const id = deriveId('default form', organisationId, kind, typeId ?? '');
    const questions = content.questions.map((draft, at) => builtQuestion({ ...draft, id: deriveId(id, String(at)) }));
    return { ...content, id, kind, name, treatmentTypeId: typeId, validDays: DEFAULT_VALID_DAYS[kind], questions };
  }
  const info = 'Your answers help us treat you safely. They go in your health record.';
  return [
    form('questionnaire', 'Health and wellbeing questionnaire', null, { info, questions: HEALTH }),
    ...types.flatMap(({ id, name, category, active }) =>
      active && category !== 'other' ? form('consent', `${name} consent`, id, BY_CATEGORY[category]) : [],
    ),
    form('consent', 'General treatment consent', null, GENERAL),
    form('photo', 'Use of your photos in marketing', null, PHOTO),
  ];
}
