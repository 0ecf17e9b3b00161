-- A clinic may learn whether an email that it asked for has gone, and nothing else of it.
GRANT SELECT (id, status) ON emails TO ampoule_app;
--> statement-breakpoint
REVOKE INSERT, UPDATE ON email_attachments FROM ampoule_app;
