-- Roles belong to the whole cluster, so another database may have made this one already, or be making it now.
DO $$
BEGIN
  IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'ampoule_app') THEN
    CREATE ROLE ampoule_app NOLOGIN;
  END IF;
EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL;
END $$;
--> statement-breakpoint
DO $$
BEGIN
  SET LOCAL ROLE ampoule_app;
  RESET ROLE;
EXCEPTION WHEN insufficient_privilege THEN
  GRANT ampoule_app TO CURRENT_USER;
END $$;
--> statement-breakpoint
GRANT USAGE ON SCHEMA public TO ampoule_app;
--> statement-breakpoint
-- No DELETE: records are archived, and a synced row must stay to carry its tombstone.
ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT, INSERT, UPDATE ON TABLES TO ampoule_app;
--> statement-breakpoint
CREATE FUNCTION sees_all_tenants() RETURNS boolean LANGUAGE sql STABLE AS
$$ SELECT coalesce(current_setting('ampoule.tenants', true) = 'all', false) $$;
--> statement-breakpoint
CREATE FUNCTION current_tenants() RETURNS uuid[] LANGUAGE sql STABLE AS
$$ SELECT coalesce(nullif(nullif(current_setting('ampoule.tenants', true), 'all'), ''), '{}')::uuid[] $$;
--> statement-breakpoint
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'restrict_violation'; END $$;
