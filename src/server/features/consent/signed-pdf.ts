import type { SignedForm } from '#domain/consent/records';
import { answerText, particularsOf, signaturePath, signatureText } from '#domain/consent/signed-text';
import { KIND_NAMES, PAD } from '#domain/consent/wording';
import { formatDay, formatInstant } from '#domain/kernel/dates';
import type { ClinicFacts } from '#domain/sync/command';
import { pdfStream } from '#server/platform/pdf/pdf-stream';
import type { Sheet } from '#server/platform/pdf/sheet';
import { paragraphsOf, TONES } from '#server/platform/pdf/typeset';

const BODY = { size: 10 };
const SIGNATURE_SCALE = 0.35;

function drawSignature(sheet: Sheet, signed: SignedForm): void {
  const height = PAD.height * SIGNATURE_SCALE;
  sheet.makeRoom(height + 40);
  if (signed.signature.method === 'drawn') {
    const pdf = sheet.pdf.save().translate(sheet.left, sheet.y).scale(SIGNATURE_SCALE);
    pdf.rect(0, 0, PAD.width, PAD.height).clip();
    pdf.path(signaturePath(signed.signature)).lineWidth(3).lineCap('round').lineJoin('round').stroke(TONES.ink);
    pdf.restore();
    sheet.skip(height);
  }
  sheet.rule();
  sheet.skip(4);
  sheet.write([signatureText(signed)], BODY);
}

/** It is made from the signed row alone, so it reads the same whatever has since become of the form or the patient. */
export function signedFormPdf(signed: SignedForm, clinic: Pick<ClinicFacts, 'name' | 'timeZone'>) {
  const { wording, answers } = signed;
  const stationery = {
    title: KIND_NAMES[signed.kind],
    layout: 'portrait' as const,
    footer: [`Version ${wording.edition}. In force until ${formatDay(signed.validUntil)}. Record ${signed.id}`],
  };
  const heading = { text: clinic.name, size: 12, weight: 'bold', tone: 'brand' } as const;
  return pdfStream({ ...stationery, header: [[heading], [signed.patientName]] }, async function* (sheet) {
    sheet.write([{ text: wording.name, size: 16, weight: 'bold' }]);
    if (signed.withdrawnAt) {
      const text = `Withdrawn on ${formatInstant(signed.withdrawnAt, clinic.timeZone)}: ${signed.withdrawnReason}`;
      sheet.write([text], { ...BODY, weight: 'bold', tone: 'danger' });
    }
    sheet.skip(6);
    const particulars = particularsOf(signed).map(([label, value]) => `${label}: ${value}`);
    sheet.write(particulars, BODY);
    sheet.skip(8);
    sheet.write(paragraphsOf(wording.info), BODY);
    for (const asked of wording.questions) {
      sheet.skip(8);
      const given = asked.type === 'statement' ? [] : [{ text: answerText(answers, asked), weight: 'bold' as const }];
      const offered = asked.options.length > 0 ? [`Choices: ${asked.options.join(', ')}`] : [];
      sheet.write([...paragraphsOf(asked.text), ...offered, ...given], BODY);
      yield;
    }
    sheet.skip(16);
    drawSignature(sheet, signed);
  });
}
