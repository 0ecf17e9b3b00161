import { extractText } from 'unpdf';

/** The text of each page, with every run of white space as one space. */
export async function pdfPages(bytes: Uint8Array): Promise<string[]> {
  // A copy, because the reader takes over the memory that it is given.
  const { text } = await extractText(new Uint8Array(bytes));
  return text.map((page) => page.replace(/\s+/g, ' ').trim());
}

export const pdfText = async (bytes: Uint8Array): Promise<string> => (await pdfPages(bytes)).join('\n');
