INSERT INTO organisations (id, kind, name) VALUES ('00000000-0000-4000-8000-000000000001', 'platform', 'Ampoule');
--> statement-breakpoint
REVOKE ALL ON credentials, sessions, session_tokens, device_grants, failed_attempts FROM ampoule_app;
--> statement-breakpoint
REVOKE INSERT, UPDATE ON devices FROM ampoule_app;
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON register_lines
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON discrepancy_steps
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_log
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
