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
