import type { AftercareSheet } from '#domain/aftercare/sheet';
import { pdfStream } from '#server/platform/pdf/pdf-stream';
import type { Stationery } from '#server/platform/pdf/sheet';
import type { Style, Text } from '#server/platform/pdf/typeset';

const BODY = { size: 10.5 };

const bulleted = (points: string[]) => points.map((point) => `• ${point}`);

export function aftercarePdf(content: AftercareSheet) {
  const stationery: Stationery = {
    title: 'Aftercare',
    layout: 'portrait',
    header: [[{ text: content.clinicName, size: 12, weight: 'bold', tone: 'brand' }], [content.patientName]],
    footer: ['Keep this sheet, and show it to anyone who treats you for a problem.'],
  };
  return pdfStream(stationery, async function* (sheet) {
    function part(title: string, paragraphs: Text[], tone: Style['tone'] = 'brand'): void {
      if (paragraphs.length === 0) return;
      sheet.skip(14);
      sheet.makeRoom(60);
      sheet.write([{ text: title, size: 12.5, weight: 'bold', tone }]);
      for (const paragraph of paragraphs) {
        sheet.skip(3);
        sheet.write([paragraph], BODY);
      }
    }
    sheet.write([{ text: `Aftercare for ${content.patientName}`, size: 17, weight: 'bold' }]);
    sheet.skip(6);
    const particulars = content.particulars.map(({ label, value }) => `${label}: ${value}`);
    sheet.write(particulars, BODY);
    const given = content.products.flatMap(({ name, total, sites }): Text[] => [
      { text: `${name}: ${total}`, weight: 'bold' },
      ...bulleted(sites),
    ]);
    part('What you were given', given);
    yield;
    part('Looking after yourself', bulleted(content.care));
    part('Get help straight away if you notice', bulleted(content.warningSigns), 'danger');
    part('Who to call', content.contacts);
    sheet.skip(14);
    sheet.write(content.closing, BODY);
  });
}
