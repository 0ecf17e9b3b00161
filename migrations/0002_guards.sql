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
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON fridge_readings
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON compliance_events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
-- The checklist that a new installation starts with. The platform edits it from then on.
INSERT INTO checklist_items (id, organisation_id, version, active, position, name, kind, required, guidance)
SELECT ('00000000-0000-4000-8000-00000000c00' || position)::uuid, '00000000-0000-4000-8000-000000000001', 0, true, item.*
FROM (VALUES
  (1, 'Fridge', 'photo', 2, 'One of the inside with the door open, and one of the thermometer with its reading legible.'),
  (2, 'Drug storage', 'photo', 2, 'One of the cupboard locked, and one of it open with the stock in view.'),
  (3, 'Emergency kit', 'photo', 2, 'One of the whole kit laid out, and one close enough to read the expiry dates.'),
  (4, 'Sharps', 'photo', 2, 'One of where the container is mounted, and one showing its fill line.'),
  (5, 'Treatment room', 'photo', 2, 'One from the door, and one of the basin and work surface. No patients or their records.'),
  (6, 'Walk-through', 'video', 0, 'Up to a minute, from the treatment room to the emergency kit.')
) AS item (position, name, kind, required, guidance);
--> statement-breakpoint
REVOKE ALL ON notifications, emails FROM ampoule_app;
--> statement-breakpoint
REVOKE ALL ON pins, pin_failures, tablet_keys FROM ampoule_app;
--> statement-breakpoint
REVOKE INSERT, UPDATE ON pairings FROM ampoule_app;
