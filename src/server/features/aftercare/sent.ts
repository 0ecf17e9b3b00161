import { eq } from 'drizzle-orm';
import { among, type Db } from '#server/platform/database/database';
import { emailAttachments } from '#server/platform/mail/tables';
import { aftercareRequests } from './tables';

/** The sheets that were emailed for some treatments, each as it was sent. */
export const sheetsSent = (tx: Db, treatmentIds: string[]) =>
  tx
    .select({ request: aftercareRequests, pdf: emailAttachments.content })
    .from(aftercareRequests)
    .innerJoin(emailAttachments, eq(emailAttachments.emailId, aftercareRequests.id))
    .where(among(aftercareRequests.treatmentId, treatmentIds))
    .orderBy(aftercareRequests.requestedAt, aftercareRequests.id);
