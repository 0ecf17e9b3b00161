import type { ChangeRequest } from '#domain/compliance/records';

export const RequestText = ({ request }: { request: ChangeRequest }) => (
  <div className="whitespace-pre-line">
    <p>
      {request.requestedByName}: {request.message}
    </p>
    {request.reply && (
      <p>
        {request.repliedByName}: {request.reply}
      </p>
    )}
  </div>
);
