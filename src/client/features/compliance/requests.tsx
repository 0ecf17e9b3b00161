import { useState } from 'react';
import { replyToRequest } from '#domain/compliance/commands';
import { isAnswered } from '#domain/compliance/missing';
import type { ChangeRequest } from '#domain/compliance/records';
import { OperationDialog } from '../../app/operation-dialog';
import { Button } from '../../ui/button';
import { NoteField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import type { Submission } from './read-compliance';
import { RequestText } from './request-text';

interface Props {
  /** Null for the stocktake. */
  checklistItemId: string | null;
  /** What, besides a reply, meets a request. */
  remedy: string;
  submission: Submission;
}

/** The open change requests about one item. */
export function Requests({ checklistItemId, remedy, submission }: Props) {
  const [replying, setReplying] = useState<ChangeRequest>();
  const open = submission.requests.filter((one) => one.checklistItemId === checklistItemId && !one.closedAt);
  return (
    <>
      {open.map((request) => {
        const answered = isAnswered(request, submission);
        return (
          <Notice
            key={request.id}
            tone={answered ? 'success' : 'warning'}
            title={answered ? 'Change made' : 'Change requested'}
            actions={!request.reply && <Button onClick={() => setReplying(request)}>Reply</Button>}
          >
            <RequestText request={request} />
            {!answered && <p className="text-muted">{remedy}, or reply.</p>}
          </Notice>
        );
      })}
      {replying && (
        <OperationDialog
          title="Reply to the reviewer"
          submitLabel="Save reply"
          command={replyToRequest}
          draft={`compliance-reply/${replying.id}`}
          defaults={{ reply: '' }}
          toPayload={({ reply }) => ({ requestId: replying.id, reply })}
          onClose={() => setReplying(undefined)}
        >
          <RequestText request={replying} />
          <NoteField name="reply" label="Your reply" />
        </OperationDialog>
      )}
    </>
  );
}
