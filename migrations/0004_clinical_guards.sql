CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON form_editions
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON signed_forms
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER kept_as_signed BEFORE UPDATE ON signed_forms FOR EACH ROW
  WHEN (to_jsonb(OLD) - '{version,withdrawn_at,withdrawn_by_name,withdrawn_reason}'::text[]
    <> to_jsonb(NEW) - '{version,withdrawn_at,withdrawn_by_name,withdrawn_reason}'::text[])
  EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
-- A clinic may learn whether an email that it asked for has gone, and nothing else of it.
GRANT SELECT (id, status) ON emails TO ampoule_app;
--> statement-breakpoint
REVOKE INSERT, UPDATE ON email_attachments FROM ampoule_app;
--> statement-breakpoint
-- Patients from before this column can be found by name at once. The next change to one fills in the rest.
update patients set search_text = ' ' || translate(regexp_replace(normalize(lower(family_name || ' ' || given_name), nfkd), '[\u0300-\u036f''’.]', '', 'g'), '-', ' ')
  || ' ' || to_char(date_of_birth, 'FMDD/FMMM/YYYY YYYY') || ' #' || regexp_replace(coalesce(phone, ''), '\D', '', 'g')
  where search_text = '';
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON adverse_entries
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON note_revisions
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON treatment_events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
